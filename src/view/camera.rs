//! Follows a point about a map, or fits an area into the window, on whole screen pixels.

use macroquad::math::{Rect, RectOffset};

use crate::collision::{Aabb, Vec2};
use crate::ui::{Space, Surface};

/// How briskly the camera catches up, per second.
const FOLLOW_RATE: f32 = 7.0;
/// How long it takes to pull back to a framed area, or to return.
const FRAMING_SECONDS: f32 = 0.8;
/// A target that leaves the framed area is kept up to this far inside the view, in world pixels.
const HEADROOM: f32 = 150.0;
/// A zoom at which the art is crisp is worth showing an area this much smaller than would fit.
const WORTH_SHRINKING_TO: f32 = 0.88;
/// How far the target keeps from the touch controls, in world pixels.
const THUMB_CLEARANCE: f32 = 96.0;

/// An area of the world, and the screen pixels in which to show all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub area: Aabb,
    pub room: Rect,
    /// The player is panning or zooming it, so it is shown exactly and at once.
    pub is_steered: bool,
}

impl Frame {
    pub fn zoom(self) -> f32 {
        let most = (self.room.size() / self.area.size())
            .min_element()
            .clamp(0.02, 16.0);
        let crisp = (most * 2.0).floor() / 2.0;
        if crisp >= most * WORTH_SHRINKING_TO && !self.is_steered {
            crisp
        } else {
            most
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// What the touch controls take from each edge, in screen pixels, while they show.
    pub touch_margins: Option<RectOffset>,
    target: Vec2,
    /// From the target to the centre of the view.
    lag: Vec2,
    /// What it is asked to show whole, if anything.
    frame: Option<Frame>,
    /// Where the world lay when that last changed, and how far it has eased from there, 0 to 1.
    leaving: Option<(Space, f32)>,
    last: Option<Space>,
}

impl Camera {
    pub fn new(target: Vec2) -> Self {
        Self {
            touch_margins: None,
            target,
            lag: Vec2::ZERO,
            frame: None,
            leaving: None,
            last: None,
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

    /// Eases toward `frame`, or with `None` back to following.
    pub fn frame(&mut self, frame: Option<Frame>, seconds: f32) {
        if frame != std::mem::replace(&mut self.frame, frame) {
            let eases = frame.is_none_or(|frame| !frame.is_steered);
            self.leaving = self.last.filter(|_| eases).map(|last| (last, 0.0));
        }
        let moved_on = self
            .leaving
            .map(|(from, share)| (from, share + seconds / FRAMING_SECONDS));
        self.leaving = moved_on.filter(|&(_, share)| share < 1.0);
    }

    /// Where the world lies on `surface`. While following, its art is as large as the interface's.
    pub fn space(&mut self, bounds: Aabb, surface: Surface, shake: Vec2) -> Space {
        let interface = Space::interface(surface);
        let mut space = match self.frame {
            Some(frame) => self.framed(frame, bounds, shake),
            None => self.zoomed(
                interface.scale * interface.sprite_pixel,
                bounds,
                surface.pixels,
                shake,
            ),
        };
        if let Some((from, share)) = self.leaving {
            let eased = share * share * (3.0 - 2.0 * share);
            let scale = from.scale + (space.scale - from.scale) * eased;
            space = Space::world(scale, from.origin.lerp(space.origin, eased).round());
        }
        *self.last.insert(space)
    }

    /// The framed area, shifted as far as the target has walked out of it and the map allows.
    fn framed(&self, frame: Frame, bounds: Aabb, shake: Vec2) -> Space {
        let (zoom, target, middle) = (frame.zoom(), self.target + self.lag, frame.area.centre());
        let outside = (target - frame.area.closest_point(target)) * f32::from(!frame.is_steered);
        let wanted = outside + (1.5 * outside).clamp(Vec2::splat(-HEADROOM), Vec2::splat(HEADROOM));
        let half = frame.room.size() / zoom / 2.0;
        let (least, most) = (
            (bounds.min + half).min(middle),
            (bounds.max - half).max(middle),
        );
        let centre = (middle + wanted).clamp(least, most) + shake;
        Space::world(zoom, (frame.room.center() - centre * zoom).round())
    }

    /// Where the world lies at any zoom. The view stays inside `bounds`, or centres them if they fit,
    /// unless that would leave the target under a thumb.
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
        let mut corner = Vec2::select(last.cmplt(first), centred, following);
        if let Some(taken) = self.touch_margins {
            let clearance = THUMB_CLEARANCE * zoom;
            let least = Vec2::new(taken.left + clearance, taken.top).ceil();
            let most = (pixels - Vec2::new(taken.right, taken.bottom) - clearance).floor();
            corner = centre - (centre - corner).max(least).min(most);
        }
        Space::world(zoom, -corner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::math::Rect;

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
    fn the_target_is_never_under_a_thumb_on_a_large_map_or_a_small_one() {
        let sideways = RectOffset::new(256.0, 352.0, 0.0, 0.0);
        let upright = RectOffset::new(0.0, 0.0, 0.0, 300.0);
        for (taken, map) in [sideways, upright]
            .into_iter()
            .flat_map(|taken| [vec2(3200.0, 2560.0), vec2(1200.0, 700.0)].map(|map| (taken, map)))
        {
            let seen = |target, touch_margins| {
                let camera = Camera {
                    touch_margins,
                    ..Camera::new(target)
                };
                space(camera, 1.0, map).to_screen(target)
            };
            for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                let at = seen(corner * map, Some(taken));
                assert!(at.x >= taken.left + 96.0 && at.x <= SCREEN.x - taken.right - 96.0);
                assert!(at.y >= 0.0 && at.y <= SCREEN.y - taken.bottom - 96.0);
            }
            assert_eq!(seen(map / 2.0, Some(taken)).x, seen(map / 2.0, None).x);
        }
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
    fn a_framed_area_fits_any_window_and_the_camera_comes_back() {
        let map = Aabb::new(Vec2::ZERO, vec2(3200.0, 2560.0));
        let table = Aabb::from_corner(vec2(900.0, 800.0), vec2(1216.0, 704.0));
        for (pixels, crisp) in [
            (SCREEN, true),
            (vec2(1920.0, 1080.0), true),
            (vec2(800.0, 600.0), false),
            (vec2(375.0, 553.0), false),
        ] {
            let mut camera = Camera::new(vec2(2000.0, 2000.0));
            let room = Rect::new(0.0, 0.0, pixels.x, pixels.y);
            camera.follow(table.centre(), 1e4);
            let before = camera.space(map, Surface::plain(pixels), Vec2::ZERO);
            camera.frame(
                Some(Frame {
                    area: table,
                    room,
                    is_steered: false,
                }),
                2.0,
            );
            let space = camera.space(map, Surface::plain(pixels), Vec2::ZERO);
            let shown = Aabb::new(Vec2::ZERO, pixels).inflated(Vec2::splat(2.0));
            assert!(shown.contains(space.to_screen(table.min)), "{pixels}");
            assert!(shown.contains(space.to_screen(table.max)), "{pixels}");
            assert_eq!(space.is_crisp(), crisp, "{pixels}");
            let outside = table.max + 400.0;
            camera.follow(outside, 9.0);
            assert!(
                shown.contains(
                    camera
                        .space(map, Surface::plain(pixels), Vec2::ZERO)
                        .to_screen(outside)
                )
            );
            camera.follow(table.centre(), 1e4);
            camera.frame(None, 2.0);
            assert_eq!(
                camera.space(map, Surface::plain(pixels), Vec2::ZERO),
                before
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
