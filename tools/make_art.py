"""Rewrite every picture in assets/images from its source in tools/art."""

import argparse
from collections.abc import Callable
from pathlib import Path

from art import (
    alien,
    asteroid,
    astronaut,
    block,
    corona,
    earth,
    effects,
    frames,
    frozen,
    gadgets,
    home,
    icons,
    items,
    key_art,
    logo,
    minerals,
    orrery,
    other_turrets,
    partner,
    ranks,
    reunion,
    rocket,
    seats,
    sector_props,
    sentry,
    shop_interior,
    shop_ship,
    skies,
    space,
    train,
    turret,
    warden,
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
    "bounty_mark": gadgets.bounty_mark,
    "bubble_tail": frames.bubble_tails,
    "bullet": turret.bullet,
    "car": train.cars,
    "corona": corona.corona,
    "drone": gadgets.drone,
    "earth": earth.earth,
    "earth_far": earth.earth_far,
    "earth_near": skies.earth_near,
    "earth_speck": earth.earth_speck,
    "emblems": sector_props.emblems,
    "engine": train.engines,
    "far_stars": space.far_stars,
    "flare": sector_props.flare,
    "frames": frames.frames,
    "frozen": frozen.shells,
    "gadget_mounts": gadgets.mounts,
    "gadgets": gadgets.icons,
    "home": home.home,
    "hulk": sector_props.hulks,
    "icon": logo.icon,
    "icons": icons.icons,
    "items": items.items,
    "logo": logo.logo,
    "minerals": minerals.icons,
    "mirror": corona.mirrors,
    "muzzle_flash": turret.muzzle_flash,
    "orrery": orrery.orrery,
    "pebble": gadgets.pebble,
    "plate": warden.plates,
    "pointer": effects.pointer,
    "puff": effects.puff,
    "rail": sector_props.rail,
    "ram": warden.rams,
    "ranks": ranks.insignia,
    "return_shot": gadgets.return_shot,
    "partner_at_home": partner.at_home,
    "partner_on_the_beach": partner.on_the_beach,
    "reunion": reunion.reunion,
    "rocket": rocket.rocket,
    "seat_devices": seats.devices,
    "seat_marks": seats.marks,
    "sentry": sentry.sentry,
    "shard": orrery.shards,
    "shield": effects.shield,
    "shop_interior": shop_interior.shop_interior,
    "shop_ship": shop_ship.shop_ship,
    "sky_blockade": skies.blockade,
    "sky_ice": skies.ice,
    "sky_solar": skies.solar,
    "sky_wrecks": skies.wrecks,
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
    "warden": warden.warden,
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
