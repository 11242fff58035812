"""Each gadget's skit: its actors from back to front, with ticks and places on the stage."""

from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.names import GadgetName
from mining_star.sprites.skits import looks
from mining_star.sprites.skits.looks import air, caption, chain, gadget, hearts, mineral
from mining_star.sprites.skits.moves import (
    FACE,
    ME,
    STAR,
    TURRET,
    blocks,
    fire,
    fly,
    hit,
    mined,
    moon,
    popped,
    put,
    rise,
    star,
)
from mining_star.sprites.skits.stage import Actor
from mining_star.ui.palette import BLUE, CREAM, SKY
from mining_star.ui.sheets import Icon

COUNT = {row.name: row.count for row in GADGETS}
PERCENT = {row.name: row.percent for row in GADGETS}
PRIZE = {row.name: caption(f"+{row.gold}", Icon.COIN) for row in GADGETS}

GAUGE, SECOND_GAUGE = (6, 7), (44, 7)  # for hearts, air or the chain
MIDDLE, SHOP = (56, 28), (83, 23)
MINER = put(ME, {0: looks.MINING})

SKITS: dict[GadgetName, list[Actor]] = {
    "echo": [
        star("diamond", STAR, 55, 135),
        MINER,
        *blocks(55, 135, until=165),
        *(popped(looks.RETURN_SHOT, {55: FACE, 85: (88, y)}) for y in (13, 27, 41)),
        *(fly(looks.RETURN_SHOT, {135: FACE, 165: (88, y)}) for y in (13, 27, 41)),
        put(TURRET, {165: looks.whole_star("scrap")}),
        put(TURRET, {165: looks.IMPACT}),
    ],
    "red_rag": [
        star("emerald", STAR, 55, 115, 175),
        MINER,
        *blocks(55, 115, 175),
        Actor({55: FACE, 70: (72, 11)}, {55: gadget("red_rag")}),
        put(GAUGE, {55 + 60 * n: chain(1 + n * (1 + COUNT["red_rag"])) for n in range(3)}),
    ],
    "lodestone": [
        put((38, 23), {0: looks.ring(SKY, 20)}),
        star("diamond", (38, 23), 70, 160),
        put((18, 23), {0: looks.MINING}),
        *fire({70: (50, 7), 160: (50, 39)}, gun=(97, 23)),
    ],
    "shockwave": [
        star("diamond", STAR, 100),
        star("gold", (70, 11), 118),
        MINER,
        *blocks(100),
        popped(looks.ASTEROID, {0: (-30, 6), 112: (16, 6)}),
        *(popped(looks.SHOT, {40: (x + 20, 70), 114: (x, 38)}) for x in (56, 66, 76)),
        put(STAR, {100: looks.wave(CREAM)}),
    ],
    "high_wire": [
        *mined("diamond", STAR, 20, 55),
        put(ME, {0: looks.MINING, 55: looks.RESTING, 160: looks.REELING, 210: looks.RESTING}),
        *hit(160),
        *blocks(55, until=110),
        put(GAUGE, {0: chain(4), 55: chain(5), 160: chain(0)}),
        *(rise(looks.COIN, 66 + 5 * n, (32 + 9 * n, 22 - n % 2 * 5)) for n in range(5)),
        fly(mineral("diamond"), {160: ME, 172: (34, 10), 184: (46, 12), 215: (60, 54)}),
    ],
    "daredevil": [
        star("gold", (14, 31), 64, 154),
        put((35, 31), {0: looks.MINING_LEFT}),
        *fire({70: (-4, 13), 160: (-4, 13)}, gun=(97, 15), blocked=False),
        put((35, 17), {64: looks.SPARKLE, 154: looks.SPARKLE}),
        put((14, 31), {64: looks.IMPACT, 154: looks.IMPACT}),
        put((58, 35), {0: chain(0), 64: chain(1), 154: chain(2)}),
    ],
    "domino": [
        *mined("gold", STAR, 15, 35, 55),
        *mined("coal", (60, 13), 90),
        *mined("coal", (79, 31), 125),
        star("diamond", (99, 15), 160),
        put(ME, {0: looks.MINING, 55: looks.RESTING}),
        fly(looks.RETURN_SHOT, {55: STAR, 90: (60, 13), 125: (79, 31), 160: (99, 15)}),
        put((60, 13), {90: looks.IMPACT}),
        put((79, 31), {125: looks.IMPACT}),
        put((99, 15), {160: looks.IMPACT}),
    ],
    "tow_hook": [
        *mined("gold", (52, 11), 130, to=(20, 30)),
        Actor({30: (102, 29), 140: (52, 29)}, {0: looks.whole_star("coal")}),
        Actor({30: (102, 29), 140: (52, 29)}, {0: looks.tether(-32, 0)}),
        Actor(
            {30: (70, 29), 140: (20, 29)},
            {0: looks.MINING, 30: looks.FLYING_LEFT, 140: looks.MINING},
        ),
        put((54, 19), {130: looks.IMPACT}),
    ],
    "bumper": [
        *mined("diamond", STAR, 80, 170),
        put(ME, {0: looks.MINING, 170: looks.RESTING}),
        popped(looks.ASTEROID, {0: (124, 24), 80: (58, 22)}),
        popped(looks.ASTEROID, {90: (124, 33), 170: (58, 31)}),
        put(FACE, {80: looks.IMPACT, 170: looks.IMPACT}),
        put(GAUGE, {0: chain(0), 80: chain(1), 170: chain(2)}),
    ],
    "refiner": [
        put(STAR, {0: looks.whole_star("coal"), 65: None}),
        put(STAR, {65: looks.whole_star("gold"), 145: looks.whole_star("diamond")}),
        MINER,
        *blocks(65, 145),
        put((32, 17), {75: looks.SPARKLE, 155: looks.SPARKLE, 195: looks.SPARKLE}),
    ],
    "anvil": [
        *mined("emerald", STAR, 110),
        put(ME, {0: looks.MINING, 110: looks.RESTING}),
        *blocks(110),
        fly(gadget("anvil"), {60: (39, -8), 75: (39, 9), 104: (39, 7), 110: STAR, 125: STAR}),
        rise(caption(f"+{PERCENT['anvil']}%", Icon.COIN), 130, (46, 20)),
    ],
    "moonlet": [
        *mined("coal", (49, 23), 12, 30, to=(28, 23)),
        *mined("gold", (49, 23), 70, 85, start=56, to=(28, 23)),
        put((28, 23), {0: looks.MINING, 85: looks.RESTING}),
        moon((28, 23), 270, start=50, end=175),
        moon((28, 23), 55, start=105),
        *fire({175: (45, 23)}, gun=(97, 23), blocked=False),
    ],
    "gills": [
        star("gold", STAR, 60, 145),
        MINER,
        *blocks(60, 145),
        put(GAUGE, {0: air(1), 95: air(2), 180: air(3)}),
        fly(looks.AIR, {60: FACE, 78: (42, 10), 95: (16, 7)}),
        fly(looks.AIR, {145: FACE, 163: (44, 10), 180: (26, 7)}),
    ],
    "airbag": [
        put((30, 28), {0: looks.ring(BLUE, 15), 100: looks.SHIELD, 170: None}),
        put((30, 28), {0: looks.RESTING}),
        *fire({100: (45, 28)}, blocked=False),
        put(GAUGE, {0: hearts(3)}),
        put(SECOND_GAUGE, {0: air(3), 84: air(2)}),
        popped(looks.AIR, {84: (64, 7), 100: (47, 28)}),
    ],
    "bubble_bomb": [
        star("gold", (14, 31), 122),
        star("diamond", (98, 12), 122),
        put(MIDDLE, {0: looks.RESTING}),
        *(
            popped(looks.SHOT, {0: (x + 60, y), 112: (x, y)})
            for x, y in ((84, 28), (78, 34), (84, 40))
        ),
        put(GAUGE, {0: air(3), 70: air(2)}),
        popped(looks.AIR, {70: (26, 7), 100: MIDDLE}),
        put(MIDDLE, {100: looks.wave(SKY)}),
    ],
    "rapture": [
        *mined("gold", STAR, 20, 40),
        *mined("gold", STAR, 90, 110, start=70),
        *mined("gold", STAR, 160, 180, start=140),
        MINER,
        put(GAUGE, {0: air(2), 70: air(1), 140: air(0)}),
        *(
            put((66, 47 - 12 * n), {70 * n - 30: caption(f"+{n * PERCENT['rapture']}%", Icon.COIN)})
            for n in (1, 2, 3)
        ),
    ],
    "burner": [
        *mined("diamond", (96, 24), 90, 140, 175, to=(76, 24)),
        *(put((x, 30), {60 + (x - 8) // 2: looks.PUFF}) for x in range(8, 64, 9)),
        Actor(
            {30: (16, 24), 60: (22, 24), 90: (76, 24)},
            {0: looks.RESTING, 30: looks.FLYING, 90: looks.MINING, 175: looks.RESTING},
        ),
        put((86, 24), {90: looks.IMPACT}),
    ],
    "second_wind": [
        star("emerald", STAR, 55, 125),
        MINER,
        *blocks(55, 125),
        put(
            SECOND_GAUGE,
            {t: chain(COUNT["second_wind"] + n) for t, n in ((0, -2), (55, -1), (125, 0))},
        ),
        put(GAUGE, {0: hearts(1), 170: hearts(2)}),
        fly(looks.HEART, {125: SECOND_GAUGE, 148: (32, 13), 170: (16, 7)}),
    ],
    "press": [
        *mined("coal", STAR, 15, 30, to=(62, 29)),
        *mined("coal", STAR, 55, 70, start=42, to=(80, 29)),
        *mined("coal", STAR, 95, 110, start=82, to=(98, 29)),
        put(ME, {0: looks.MINING, 110: looks.RESTING}),
        fly(mineral("coal"), {54: (62, 29), 145: (62, 29), 160: (80, 29)}),
        fly(mineral("coal"), {94: (80, 29), 160: (80, 29)}),
        fly(mineral("coal"), {134: (98, 29), 145: (98, 29), 160: (80, 29)}),
        put((80, 29), {160: mineral("diamond")}),
        put((80, 29), {160: looks.IMPACT}),
        put((86, 22), {175: looks.SPARKLE, 205: looks.SPARKLE}),
    ],
    "drone": [
        put(SHOP, {0: looks.SHOP}),
        put(ME, {0: looks.RESTING}),
        *(fly(mineral("gold"), {tick: ME, tick + 16: (39, 28)}) for tick in (10, 22, 34, 46)),
        Actor(
            {66: (39, 26), 105: (66, 18), 135: (66, 18), 175: (39, 26)},
            {0: looks.DRONE, 26: looks.LADEN_DRONE, 105: looks.DRONE},
        ),
        *(rise(looks.COIN, 105 + 6 * n, (44 + 4 * n, 26 - 5 * n)) for n in range(3)),
        fly(looks.HEART, {135: (66, 30), 175: (39, 38), 195: (16, 7)}),
        put(GAUGE, {0: hearts(1), 195: hearts(2)}),
    ],
    "lifeline": [
        put(ME, {0: looks.RESTING, 90: looks.REELING, 140: looks.RESTING}),
        *hit(90),
        put(GAUGE, {0: hearts(3), 90: hearts(2)}),
        put(SECOND_GAUGE, {0: chain(9), 90: chain(9 - COUNT["lifeline"])}),
        *(
            fly(looks.CHAIN, {90: SECOND_GAUGE, 105: (50 + 8 * n, 14), 150: (54 + 12 * n, 50)})
            for n in range(COUNT["lifeline"])
        ),
        put((68, 9), {90: gadget("lifeline")}),
    ],
    "collector": [
        put(SHOP, {0: looks.SHOP}),
        put(ME, {0: looks.RESTING}),
        *(
            popped(mineral(name), {10 + 40 * n: ME, 28 + 40 * n: (42, 28), 46 + 40 * n: (66, 30)})
            for n, name in enumerate(("coal", "gold", "diamond", "emerald"))
        ),
        *(rise(PRIZE["collector"], 46 + 40 * n, (27, 14)) for n in range(COUNT["collector"], 4)),
    ],
    "torch": [
        put((62, 24), {0: looks.turret((1, 0)), 60: looks.PUFF, 154: looks.turret((1, 0))}),
        put((62, 24), {130: looks.WARP}),
        put((38, 24), {0: looks.MINING, 60: looks.RESTING, 180: looks.MINING}),
        fly(mineral("scrap"), {60: (62, 24), 76: (50, 8), 92: (38, 24)}),
    ],
    "bounty": [
        star("coal", (40, 11)),
        *mined("gold", (94, 25), 130, 145, 160, to=(73, 29)),
        put((94, 25), {30: looks.BOUNTY, 160: None}),
        Actor(
            {60: ME, 115: (73, 29)},
            {0: looks.RESTING, 60: looks.FLYING, 115: looks.MINING, 160: looks.RESTING},
        ),
        rise(PRIZE["bounty"], 176, (84, 18)),
    ],
}
