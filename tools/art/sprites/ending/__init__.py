"""The star-lighthouse that the payments rebuild, and the scene in which it is lit."""

from tools.art.sprites.atlas import Sprite, Sprites, centred, standing
from tools.art.sprites.ending import backdrop, beacon, villagers


def sprites() -> Sprites:
    for stage, draw in enumerate((beacon.ruin, beacon.half_built, beacon.unlit)):
        yield f"beacon/{stage}", Sprite(draw(), beacon.FOOT)
    yield "beacon/3", Sprite(beacon.lit(0), beacon.FOOT)
    for frame in range(beacon.FRAMES):
        yield f"beacon/3/{frame}", Sprite(beacon.lit(frame), beacon.FOOT)
    beam = beacon.beam()
    yield "beacon/beam", Sprite(beam, (0, beam.height // 2))
    yield "ending/backdrop", centred(backdrop.headland())
    for name in villagers.CLOTHES:
        for frame in range(2):
            yield f"villager/{name}/{frame}", standing(villagers.villager(name, bool(frame)))
