//! Who notices whom: sensors that report visits, layers of bits, and a filter for one move.

mod yard;

use self::yard::{EVERYTHING, FARMER, GATE, STAGE, Thing, WALLS, WATER, WIRE, Yard};
use super::*;
use crate::collision::Layers;

pub static PAGE: Page = Page {
    name: "sensors",
    tab: "Sensors",
    title: "Sensors, layers",
    about: "Not all that touches should block. A sensor stops nothing, and tells of each entry \
            and exit once, at any speed. Layers say which kinds of thing meet at all, in one \
            AND: a pond stops feet, and not pebbles. A filter decides what bits cannot, such as \
            a gate for whoever has the key.",
    try_this: "Drag the farmer over the wire and to the key. Then try it at 60 px a tick.",
    stage: STAGE.max,
    opens_paused: false,
    sources: &[
        excerpt!("lab/lessons/sensors/yard.rs", "by_events"),
        excerpt!("lab/lessons/sensors/yard.rs", "layers"),
        excerpt!("collision/world/layers.rs", "meets"),
        excerpt!("lab/lessons/sensors/yard.rs", "by_polling"),
    ],
    challenge: Challenge {
        question: "The farmer dashes over the wire, and ends no tick on it. What do the sensor's \
                   events report?",
        answers: &["Nothing", "An entry", "Entry and exit"],
        right: 2,
        task: "Drag and let go, to dash. Sneak past the polled bell, take the key, and pass the \
               gate. Reset if it rings.",
        why: "A move is swept, so it knows each sensor that it crossed. Polling sees only where \
              the tick ends.",
        pane: 0,
        paused: false,
    },
    puzzle: "Great and Small",
    open: || Box::new(Sensors::new()),
};

const FASTEST: f32 = 60.0;
/// Until the learner takes over, the farmer heads for each of these, up to this tick.
const WALK: [(usize, Vec2); 3] = [
    (100, vec2(200.0, 56.0)),
    (145, vec2(160.0, 136.0)),
    (350, vec2(360.0, 136.0)),
];
const TICKS_A_SHOT: usize = 75;
const FIRST_SHOT: usize = 45;
const OPENING_TICK: usize = 90;

struct Sensors {
    yards: [Yard; 2],
    /// Where the learner wants the farmer, once they have moved them.
    dragged_to: Option<Vec2>,
    speed: f32,
    slings: bool,
    pebbles_hit_water: bool,
    ticks: usize,
}

impl Sensors {
    fn new() -> Self {
        let mut lesson = Self {
            yards: [Yard::new(), Yard::new()],
            dragged_to: None,
            speed: 2.0,
            slings: true,
            pebbles_hit_water: false,
            ticks: 0,
        };
        (0..OPENING_TICK).for_each(|_| lesson.tick());
        lesson
    }

    fn restart(&mut self) {
        (self.yards, self.ticks) = ([Yard::new(), Yard::new()], 0);
        self.dragged_to = None;
    }

    /// The layers that pebbles hit in a pane.
    fn pebble_layers(&self, pane: usize) -> Layers {
        match pane {
            0 => EVERYTHING,
            _ if self.pebbles_hit_water => WALLS | WATER,
            _ => WALLS,
        }
    }

    fn with_layer_lines(&self, report: Report, pane: usize) -> Report {
        let meeting = |report: Report, (name, hits): (&str, Layers)| {
            let (own, pond, shared) = (hits.0, WATER.0, (hits & WATER).0);
            let outcome = ["passes", "stopped"][usize::from(hits.meets(WATER))];
            report.line(format!(
                "{name} {own:03b} & pond {pond:03b} = {shared:03b}, so {outcome}"
            ))
        };
        let movers = [("farmer", EVERYTHING), ("pebble", self.pebble_layers(pane))];
        movers.into_iter().fold(report, meeting)
    }

    fn polling_report(&self) -> Report {
        let (rings, visits) = (self.yards[0].rings, self.yards[1].rings);
        let tone = if rings == visits {
            Tone::Calm
        } else {
            Tone::Bad
        };
        let report = Report::new(Way::Wrong, "Polling, and hitting everything")
            .verdict(tone, rings_for(rings, visits))
            .line(format!(
                "bell: {rings} ticks on the wire × 1 ring = {rings}"
            ));
        self.with_layer_lines(report, 0)
            .line(match self.yards[0].has_key {
                true => "gate: taken away, for pebbles too",
                false => "gate: shut to all",
            })
    }

    fn events_report(&self) -> Report {
        let Yard { rings, exits, .. } = self.yards[1];
        let inside = rings - exits;
        let report = Report::new(Way::Right, "Events, layers and a filter")
            .verdict(Tone::Good, rings_for(rings, rings))
            .line(format!(
                "bell: {rings} entered − {exits} left = {inside} on the wire"
            ));
        self.with_layer_lines(report, 1)
            .line(match self.yards[1].has_key {
                true => "gate: Ignore for the farmer, Stop for pebbles",
                false => "gate: Slide for the farmer, Stop for pebbles",
            })
    }
}

fn rings_for(rings: u32, visits: u32) -> String {
    let plural = |count| if count == 1 { "" } else { "s" };
    let (s, t) = (plural(rings), plural(visits));
    format!("{rings} ring{s} for {visits} visit{t}")
}

fn draw_key(pen: &mut Pen, at: Vec2) {
    pen.painter
        .ring(at - Vec2::X * 5.0, 5.0, 2.0 * pen.dot, NOTE);
    let blade = [vec2(0.0, 0.0), vec2(9.0, 0.0), vec2(9.0, 5.0)].map(|point| at + point);
    pen.painter.polyline(&blade, 2.0 * pen.dot, NOTE);
}

impl Lesson for Sensors {
    fn handle(&mut self, hand: &mut Hand) {
        let mut wanted = self.yards[hand.pane].farmer().centre();
        if hand.carry(&mut [&mut wanted]).is_some() {
            self.dragged_to = Some(wanted);
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        let leg = WALK.iter().find(|(until, _)| self.ticks < *until);
        let Some(goal) = self.dragged_to.or(leg.map(|(_, goal)| *goal)) else {
            return self.restart();
        };
        for pane in [0, 1] {
            let (hits, yard) = (self.pebble_layers(pane), &mut self.yards[pane]);
            if self.slings && self.ticks % TICKS_A_SHOT == FIRST_SHOT {
                yard.sling(hits);
            }
            yard.fly();
            let step = (goal - yard.farmer().centre()).clamp_length_max(self.speed);
            [Yard::by_polling, Yard::by_events][pane](yard, step);
        }
    }

    /// A step that can clear the wire waits for the drag to end, or it would be a few pixels long.
    fn runs_while_held(&self) -> bool {
        self.speed <= FARMER.x + WIRE.size().x
    }

    fn controls(&mut self) -> Vec<Control<'_>> {
        vec![
            Control::slider("Px a tick", &mut self.speed, 2.0..=FASTEST, 2.0),
            Control::switch("Sling pebbles", &mut self.slings),
            Control::switch("Pebbles hit water", &mut self.pebbles_hit_water),
        ]
    }

    fn adjusted(&mut self, _: &str) {
        self.restart();
    }

    fn set_challenge(&mut self) {
        self.restart();
        (self.speed, self.slings, self.dragged_to) = (FASTEST, false, Some(yard::START));
    }

    fn goals(&self) -> Vec<Goal> {
        let [polled, told] = &self.yards;
        vec![
            (
                "Only the sensor's events rang",
                polled.rings == 0 && told.rings > 0,
            ),
            (
                "Both farmers are past the gate",
                (self.yards.iter()).all(|yard| yard.farmer().min.x >= GATE.max.x),
            ),
        ]
    }

    fn reports(&self) -> Vec<Report> {
        vec![self.polling_report(), self.events_report()]
    }

    fn draw(&self, pane: usize, pen: &mut Pen) {
        let (yard, farmer) = (&self.yards[pane], self.yards[pane].farmer());
        for (_, collider, thing) in yard.world.iter() {
            let (bounds, bits) = (collider.bounds(), collider.layers.0);
            let mut name = |name: &str, y: f32| {
                pen.tag(
                    &format!("{name} {bits:03b}"),
                    bounds.centre().with_y(y),
                    OTHER,
                );
            };
            match thing {
                Thing::Wire => name("wire", STAGE.max.y),
                Thing::Pond => name("pond", 0.0),
                Thing::Gate => name("gate", 0.0),
                Thing::Key => name("key", STAGE.max.y),
                Thing::Farmer | Thing::Pebble => {}
            }
            match thing {
                Thing::Wire => {
                    pen.ghost(&bounds.corners(), OTHER);
                    let bell = Aabb::from_centre(bounds.centre().with_y(14.0), Vec2::splat(20.0));
                    pen.picture("piece/bell", bell);
                }
                Thing::Key => {
                    draw_key(pen, bounds.centre());
                    pen.ghost(&bounds.corners(), OTHER);
                }
                Thing::Pond => {
                    pen.fill(bounds, MINE.with_alpha(0.25));
                    pen.hitbox(bounds, OTHER);
                }
                Thing::Gate => pen.hitbox(bounds, OTHER),
                Thing::Pebble => {
                    pen.picture("pebble", bounds);
                    pen.outline(bounds, MINE);
                    if yard.struck == Some(Thing::Pond) {
                        pen.tag("pebble stopped", bounds.centre() + vec2(20.0, 30.0), HIT);
                    }
                }
                Thing::Farmer => {}
            }
        }
        pen.farmer(farmer, MINE);
        pen.overlap(farmer, WIRE);
        if let Some(goal) = self.dragged_to.filter(|_| !self.runs_while_held()) {
            pen.dashes(farmer.centre(), goal, MINE);
            pen.ghost(&Aabb::from_centre(goal, FARMER).corners(), MINE);
        }
        if yard.has_key {
            pen.tag_above("has the key", farmer, NOTE);
        }
        pen.grip(farmer.centre() - Vec2::X * 24.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walked(speed: f32, ticks: usize) -> [Yard; 2] {
        let mut lesson = Sensors {
            speed,
            ..Sensors::new()
        };
        lesson.restart();
        (0..ticks).for_each(|_| lesson.tick());
        lesson.yards
    }

    #[test]
    fn polling_rings_on_every_tick_of_a_walk_and_never_for_a_dash_and_events_ring_once() {
        assert_eq!(walked(2.0, 90).map(|yard| yard.rings), [13, 1]);
        assert_eq!(walked(FASTEST, 90).map(|yard| yard.rings), [0, 1]);
        assert_eq!(walked(FASTEST, 90)[1].exits, 1);
    }

    #[test]
    fn the_pond_stops_both_farmers_and_only_the_pebble_that_hits_everything() {
        let yards = walked(2.0, OPENING_TICK);
        assert!(yards.iter().all(|yard| yard.farmer().max.x == 176.0));
        let struck = yards.map(|yard| yard.struck);
        assert_eq!(struck, [Some(Thing::Pond), Some(Thing::Gate)]);
    }

    #[test]
    fn a_filter_opens_the_gate_to_the_farmer_alone_and_removing_it_lets_pebbles_by() {
        let before_the_gate = walked(2.0, 3 * TICKS_A_SHOT + FIRST_SHOT - 1);
        assert!(before_the_gate.iter().all(|yard| yard.has_key));
        let struck = before_the_gate.map(|yard| yard.struck);
        assert_eq!(struck, [None, Some(Thing::Gate)]);
        assert!(walked(2.0, 340)[1].farmer().min.x > GATE.max.x);
    }
}
