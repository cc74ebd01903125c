"""Every sound, with its place in the mix. The names and takes match game/audio/sound.hpp."""

import zlib
from dataclasses import dataclass
from typing import Callable

import numpy as np

from . import music, siege, voices, weapons, world
from .mastering import master
from .signals import Random, Signal


@dataclass(frozen=True)
class Sound:
    recipe: Callable[[Random, int], Signal]
    decibels: float  # as mastering.loudness measures
    takes: int = 1
    looping: bool = False

    def make(self) -> dict[str, Signal]:
        """Each take by its file's name, which is also its seed."""
        names = [f"{self.recipe.__name__}_{take + 1}.ogg" for take in range(self.takes)]
        return {name: master(self.recipe(np.random.default_rng(zlib.crc32(name.encode())), take),
                             self.decibels, self.looping) for take, name in enumerate(names)}


SOUNDS = {sound.recipe.__name__: sound for sound in (
    Sound(voices.zombie_groan, -19, takes=6),
    Sound(voices.zombie_snarl, -17, takes=4),
    Sound(voices.zombie_death, -19, takes=4),
    Sound(voices.player_hurt, -17, takes=3),
    Sound(voices.player_death, -14),
    Sound(voices.horde_roar, -19, looping=True),
    Sound(voices.screams, -19, takes=2),
    Sound(weapons.bite, -19, takes=2),
    Sound(weapons.melee_swing, -23, takes=2),
    Sound(weapons.melee_hit, -17, takes=3),
    Sound(weapons.gunshot, -14, takes=2),
    Sound(weapons.empty_click, -27),
    Sound(weapons.flesh_hit, -21, takes=3),
    Sound(weapons.ricochet, -23, takes=2),
    Sound(weapons.bomb_throw, -23),
    Sound(weapons.explosion, -10, takes=2),
    Sound(weapons.flamethrower, -17, looping=True),
    Sound(weapons.freeze_spray, -20, looping=True),
    Sound(weapons.ice_shatter, -18, takes=2),
    Sound(weapons.x_ray, -19),
    Sound(weapons.weapon_switch, -26),
    Sound(siege.turret_shot, -22, takes=3),
    Sound(siege.heavy_gun, -13, takes=2),
    Sound(siege.jet, -12),
    Sound(siege.truck_engine, -20, looping=True),
    Sound(siege.siren, -23, looping=True),
    Sound(siege.build, -20),
    Sound(siege.breach, -11),
    Sound(world.heartbeat, -22),
    Sound(world.footstep, -32, takes=4),
    Sound(world.torch_click, -30),
    Sound(world.night_vision, -24),
    Sound(world.door, -22),
    Sound(world.camp_fire, -28, looping=True),
    Sound(world.helicopter, -17, looping=True),
    Sound(world.heart_monitor, -35, looping=True),
    Sound(world.indoor_hum, -36, looping=True),
    Sound(world.night_ambience, -34, looping=True),
    Sound(music.pickup, -21),
    Sound(music.upgrade, -18),
    Sound(music.wave_horn, -14),
    Sound(music.victory, -14),
    Sound(music.defeat, -15),
    Sound(music.menu_move, -29),
    Sound(music.menu_select, -24),
    Sound(music.refused, -25),
    Sound(music.dialogue, -28),
)}
