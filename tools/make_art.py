"""Rewrite every picture in assets/images from its source in tools/art."""

import argparse
from collections.abc import Callable
from pathlib import Path

from art import (
    alien,
    asteroid,
    astronaut,
    block,
    earth,
    effects,
    frames,
    home,
    icons,
    items,
    key_art,
    logo,
    minerals,
    other_turrets,
    rocket,
    sentry,
    shop_interior,
    shop_ship,
    space,
    turret,
)
from art.canvas import Canvas

IMAGES = Path(__file__).resolve().parent.parent / "assets" / "images"

PICTURES: dict[str, Callable[[], Canvas]] = {
    "adrift": key_art.adrift,
    "alien_portrait": alien.portraits,
    "asteroid": asteroid.asteroids,
    "astronaut": astronaut.bodies,
    "astronaut_pickaxe": astronaut.pickaxes,
    "astronaut_tank": astronaut.tanks,
    "backdrop": space.backdrop,
    "badges": icons.badges,
    "blast": sentry.blast,
    "block_flash": block.flash,
    "bubble_tail": frames.bubble_tails,
    "bullet": turret.bullet,
    "earth": earth.earth,
    "earth_far": earth.earth_far,
    "earth_speck": earth.earth_speck,
    "far_stars": space.far_stars,
    "frames": frames.frames,
    "home": home.home,
    "icon": logo.icon,
    "icons": icons.icons,
    "items": items.items,
    "logo": logo.logo,
    "minerals": minerals.icons,
    "muzzle_flash": turret.muzzle_flash,
    "pointer": effects.pointer,
    "puff": effects.puff,
    "rocket": rocket.rocket,
    "sentry": sentry.sentry,
    "shield": effects.shield,
    "shop_interior": shop_interior.shop_interior,
    "shop_ship": shop_ship.shop_ship,
    "slab": sentry.slabs,
    "sparkle": effects.sparkle,
    "stand_here": block.stand_here,
    "stars": minerals.stars,
    "tether": sentry.tether,
    "title_hero": key_art.title_hero,
    "turret_base": turret.base,
    "turret_gun": turret.gun,
    "turret_other_guns": other_turrets.guns,
    "turret_warp": turret.warp,
    "vignette": effects.vignette,
    "warning": asteroid.warning,
}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    IMAGES.mkdir(parents=True, exist_ok=True)
    for name, draw in PICTURES.items():
        draw().image().save(IMAGES / f"{name}.png", optimize=True)
    print(f"Wrote {len(PICTURES)} pictures to {IMAGES}")


if __name__ == "__main__":
    main()
