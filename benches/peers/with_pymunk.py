"""The scene in pymunk. Usage: with_pymunk.py SCENE balls|octagons SETTING TICKS"""

import math
import sys

import pymunk
from engine import TICK, Meteor, Scene, measure

WALL_THICKNESS = 128
HASH_CELL = 96


def shape_of(meteor: Meteor, body: pymunk.Body, balls: bool) -> pymunk.Shape:
    """A ball or octagon with the area of the meteor's mask."""
    if balls:
        return pymunk.Circle(body, math.sqrt(meteor.area / math.pi))
    radius = math.sqrt(meteor.area / math.sqrt(8))
    turns = [corner * math.tau / 8 for corner in range(8)]
    return pymunk.Poly(body, [(radius * math.cos(at), radius * math.sin(at)) for at in turns])


class Pymunk:
    def __init__(self, scene: Scene, balls: bool, setting: str) -> None:
        self.space = pymunk.Space()
        if setting != "default":
            self.space.iterations = 1
        if setting == "one-iteration-hash":
            self.space.use_spatial_hash(HASH_CELL, len(scene.meteors) * 4)
        low, high = -WALL_THICKNESS / 2, scene.side + WALL_THICKNESS / 2
        corners = [(low, low), (high, low), (high, high), (low, high)]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            wall = pymunk.Segment(self.space.static_body, start, end, WALL_THICKNESS / 2)
            wall.elasticity = 1
            self.space.add(wall)
        for box in scene.boxes:
            edges = pymunk.BB(box.x, box.y, box.x + box.width, box.y + box.height)
            post = pymunk.Poly.create_box_bb(self.space.static_body, edges)
            post.elasticity = 1
            self.space.add(post)
        self.bodies: dict[pymunk.Body, int] = {}
        for number, meteor in enumerate(scene.meteors):
            body = pymunk.Body()
            body.position, body.angle = (meteor.x, meteor.y), meteor.angle
            shape = shape_of(meteor, body, balls)
            shape.mass, shape.elasticity = meteor.mass, 1
            self.space.add(body, shape)
            body.velocity, body.angular_velocity = (meteor.vx, meteor.vy), meteor.spin
            self.bodies[body] = number

    def step(self) -> None:
        self.space.step(TICK)

    def energy(self) -> float:
        return sum(
            (body.mass * body.velocity.length_squared + body.moment * body.angular_velocity**2) / 2
            for body in self.bodies
        )

    def positions(self) -> list[tuple[float, float]]:
        return [(body.position.x, body.position.y) for body in self.bodies]

    def overlaps(self) -> set[tuple[int, int]]:
        pairs: set[tuple[int, int]] = set()

        def note(arbiter: pymunk.Arbiter) -> None:
            a, b = (self.bodies.get(body, -1) for body in arbiter.bodies)
            deep = any(point.distance < -1 for point in arbiter.contact_point_set.points)
            if deep and 0 <= a < b:
                pairs.add((a, b))

        for body in self.bodies:
            body.each_arbiter(note)
        return pairs


if __name__ == "__main__":
    file, shape_name, setting_name, ticks = sys.argv[1:]
    start_scene = Scene.read(file)
    measure(
        lambda: Pymunk(start_scene, shape_name == "balls", setting_name), start_scene, int(ticks)
    )
