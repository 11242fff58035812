"""The baseline: turrets and bullets as pygame tutorials write them, with the game's pictures."""

import math

import pygame
from pygame.sprite import Group, Sprite, collide_circle, groupcollide, spritecollide

from mining_star.model.rules import VOYAGE
from mining_star.model.units import HEIGHT, WIDTH

RULES = VOYAGE.bullets
FIELD = pygame.Rect(0, 0, WIDTH, HEIGHT)


class Bullet(Sprite):
    def __init__(self, image: pygame.Surface, x: float, y: float, angle: float) -> None:
        super().__init__()
        self.image, self.angle, self.speed = image, angle, RULES.speed
        self.x, self.y = x + math.cos(angle) * RULES.muzzle, y + math.sin(angle) * RULES.muzzle
        self.rect, self.radius = image.get_rect(center=(self.x, self.y)), 0

    def update(self) -> None:
        self.x += math.cos(self.angle) * self.speed
        self.y += math.sin(self.angle) * self.speed
        self.speed = min(self.speed + RULES.gain, RULES.top_speed)
        self.rect.center = int(self.x), int(self.y)
        if not FIELD.colliderect(self.rect):
            self.kill()


class Player(Sprite):
    def __init__(self) -> None:
        super().__init__()
        rules = VOYAGE.astronaut
        self.rect = pygame.Rect(0, 0, 2 * rules.hit_half_width, 2 * rules.hit_half_height)


class Cover(Sprite):
    def __init__(self, x: float, y: float, radius: float) -> None:
        super().__init__()
        self.rect, self.radius = pygame.Rect(x, y, 0, 0), radius


class UsualGame:
    def __init__(self, bullet: pygame.Surface, gun: pygame.Surface, cover: list[Cover]) -> None:
        self._bullet, self._gun = bullet, gun
        self.bullets: Group = Group()  # type: ignore[type-arg]
        self.cover: Group = Group(cover)  # type: ignore[type-arg]
        self.players = [Player(), Player()]

    def fire(self, x: float, y: float, seat: int, ways: int, spacing: float) -> None:
        target = self.players[seat].rect
        aim = math.atan2(target.centery - y, target.centerx - x)
        for way in range(ways):
            angle = aim + math.radians((way - (ways - 1) / 2) * spacing)
            self.bullets.add(Bullet(self._bullet, x, y, angle))

    def step(self) -> None:
        self.bullets.update()
        groupcollide(self.bullets, self.cover, True, False, collide_circle)
        for player in self.players:
            spritecollide(player, self.bullets, True)  # type: ignore[type-var]

    def draw_turret(self, canvas: pygame.Surface, x: float, y: float) -> None:
        target = self.players[0].rect
        aim = math.atan2(y - target.centery, target.centerx - x)
        turned = pygame.transform.rotate(self._gun, math.degrees(aim))
        canvas.blit(turned, turned.get_rect(center=(x, y)))
