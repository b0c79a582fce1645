//! Follows a point about a map, on whole screen pixels.

use crate::collision::{Aabb, Vec2};
use crate::level::Level;
use crate::ui::Space;

/// How briskly the camera catches up, per second.
const FOLLOW_RATE: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    target: Vec2,
    /// From the target to the centre of the view.
    lag: Vec2,
}

impl Camera {
    pub fn new(target: Vec2) -> Self {
        Self {
            target,
            lag: Vec2::ZERO,
        }
    }

    /// Eases toward `target`. This is the exact path for a target that moved in a straight line,
    /// so uneven frames do not make the view judder.
    pub fn follow(&mut self, target: Vec2, seconds: f32) {
        let steps = FOLLOW_RATE * seconds;
        if steps > 0.0 {
            let steady_lag = (self.target - target) / steps;
            self.lag += (self.lag - steady_lag) * (-steps).exp_m1();
        }
        self.target = target;
    }

    /// The world's place on a screen of `pixels`, with its art as large as the interface's.
    pub fn space(&self, level: &Level, pixels: Vec2, shake: Vec2) -> Space {
        let interface = Space::interface(pixels);
        self.zoomed(
            interface.scale * interface.sprite_pixel,
            level.bounds,
            pixels,
            shake,
        )
    }

    /// The world's place at any zoom. The view stays inside `bounds`, or centres them if they fit.
    pub fn zoomed(&self, zoom: f32, bounds: Aabb, pixels: Vec2, shake: Vec2) -> Space {
        // Rounded apart, so that a target walking steadily stays on one screen pixel.
        let centre = (self.target * zoom + 0.5).floor() + (self.lag * zoom).round();
        let (first, last) = (
            (bounds.min * zoom).ceil(),
            (bounds.max * zoom).floor() - pixels,
        );
        let inside = |corner: Vec2| corner.max(first).min(last);
        // Shake is added after a first stop at the edge, or it would not show there.
        let shake = (shake * zoom).round();
        let following = inside(inside(centre - (pixels / 2.0).floor()) + shake);
        let centred = ((first + last) / 2.0).floor() + shake;
        Space::world(zoom, -Vec2::select(last.cmplt(first), centred, following))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::vec2;

    const SCREEN: Vec2 = vec2(1280.0, 720.0);

    fn space(camera: Camera, zoom: f32, map: Vec2) -> Space {
        camera.zoomed(
            zoom,
            Aabb {
                min: Vec2::ZERO,
                max: map,
            },
            SCREEN,
            Vec2::ZERO,
        )
    }

    #[test]
    fn it_stops_at_the_edge_and_centres_a_small_map() {
        let map = vec2(3200.0, 2560.0);
        assert_eq!(
            space(Camera::new(Vec2::ZERO), 1.5, map).under(Vec2::ZERO),
            Vec2::ZERO
        );
        assert_eq!(space(Camera::new(map), 1.5, map).under(SCREEN), map);
        let narrow = space(Camera::new(Vec2::ZERO), 1.0, vec2(640.0, 2560.0));
        assert_eq!(narrow.origin, vec2(320.0, 0.0));
    }

    #[test]
    fn a_steady_walker_stays_on_one_pixel_however_uneven_the_frames() {
        for zoom in [1.0, 1.5, 2.0] {
            let mut walker = vec2(2000.3, 2000.7);
            let mut camera = Camera::new(walker);
            let mut seen = Vec::new();
            for frame in 0..600 {
                let seconds = [0.007, 0.016, 0.033][frame % 3];
                walker.x += 200.0 * seconds;
                camera.follow(walker, seconds);
                let space = space(camera, zoom, Vec2::splat(10_000.0));
                assert_eq!(space.origin, space.origin.round());
                seen.push(space.snap(walker));
            }
            assert!(
                seen[100..].iter().all(|&pixel| pixel == seen[100]),
                "zoom {zoom}"
            );
        }
    }

    #[test]
    fn it_comes_to_rest_on_the_target_without_passing_it() {
        let mut camera = Camera::new(Vec2::ZERO);
        for seconds in [0.016, 0.016, 0.35, 0.0, 5.0] {
            camera.follow(vec2(100.0, 0.0), seconds);
            assert!((-100.0..=0.0).contains(&camera.lag.x));
        }
        assert!(camera.lag.length() < 0.01);
    }
}
