//! Intents, through the hand, into a real world.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};

use super::entries::{Entry, entries};
use super::ghost::place_caption;
use super::hand::{Hand, Intent, Tool, built};
use super::layout::{Layout, Room};
use super::lens::Lens;
use crate::rules::{Deed, Id, Mode, Preset};
use crate::sim::{Cell, Command, Event, Input, Options, Refusal, Turn, World};
use crate::store::MapSource;

/// On the lawn of the farm, clear of its field and its own pieces.
const LAWN: Cell = Cell { x: 6, y: 5 };

struct Rig {
    hand: Hand,
    world: World,
    refusals: Vec<Refusal>,
}

impl Rig {
    fn new(mode: Mode, options: Options) -> Self {
        let rules = Preset::Standard.rules(mode).unwrap();
        let level = Arc::new(MapSource::default_for(&rules).load().unwrap());
        Self {
            hand: Hand::holding(Tool::Hand),
            world: World::new(level, rules, options),
            refusals: Vec::new(),
        }
    }

    fn farm() -> Self {
        Self::new(Mode::Farm, Options::default())
    }

    fn act(&mut self, intents: &[Intent]) {
        for &intent in intents {
            for command in self.hand.act(intent, &self.world) {
                for event in self.world.step(Input::choosing(command)) {
                    if let Event::Refused { why, .. } = event {
                        self.refusals.push(why);
                    }
                }
            }
        }
    }

    fn at(&self, cell: Cell) -> Intent {
        Intent::Point(Some(self.world.cell_centre(cell)))
    }

    fn drag(&mut self, from: Cell, to: Cell) {
        self.act(&[self.at(from), Intent::Press, self.at(to), Intent::Release]);
    }

    fn place(&mut self, kind: &str, cell: Cell) {
        self.act(&[Intent::Take(Tool::Piece(Id::of(kind)))]);
        self.drag(cell, cell);
    }

    fn degrees(&self, cell: Cell) -> Option<i32> {
        built(&self.world, cell).map(|piece| piece.turn.degrees())
    }

    fn coins(&self) -> u32 {
        self.world.state().purse.coins
    }

    /// The two ends of the field's top row.
    fn row(&self) -> (Cell, Cell) {
        let field = Cell::farmable(self.world.level());
        let top = field.clone().map(|cell| cell.y).min();
        let row = field.filter(|cell| Some(cell.y) == top);
        (row.clone().min().unwrap(), row.max().unwrap())
    }
}

#[test]
fn a_piece_is_bought_where_it_is_let_go_and_as_its_ghost_was_turned() {
    let (mut rig, beside) = (Rig::farm(), LAWN.offset((1, 0)));
    let coins = rig.coins();
    rig.act(&[
        Intent::Take(Tool::Piece(Id::of("deflector"))),
        rig.at(LAWN),
        Intent::Turn(3),
    ]);
    rig.act(&[Intent::Press, rig.at(beside)]);
    assert_eq!(
        rig.hand.trial(&rig.world),
        Some(Command::Place(Id::of("deflector"), beside, Turn::new(3)))
    );
    assert_eq!(rig.coins(), coins);
    rig.act(&[Intent::Release]);
    assert_eq!((rig.degrees(LAWN), rig.degrees(beside)), (None, Some(45)));
    assert!(rig.coins() < coins && rig.hand.selected == Some(beside));
}

#[test]
fn a_piece_is_dragged_twisted_by_its_handle_and_dropped_on_the_palette_for_its_price() {
    let (mut rig, there) = (Rig::farm(), LAWN.offset((3, 0)));
    let coins = rig.coins();
    rig.place("deflector", LAWN);
    rig.drag(LAWN, there);
    rig.act(&[
        Intent::GrabHandle,
        rig.at(there.offset((-1, 1))),
        Intent::Release,
    ]);
    assert_eq!((rig.degrees(LAWN), rig.degrees(there)), (None, Some(135)));
    rig.act(&[
        rig.at(there),
        Intent::Press,
        Intent::Point(None),
        Intent::Release,
    ]);
    assert_eq!((rig.degrees(there), rig.coins()), (None, coins));
}

#[test]
fn one_undo_takes_back_a_whole_run_of_notches() {
    let mut rig = Rig::farm();
    rig.place("deflector", LAWN);
    rig.act(&[Intent::Turn(1); 5]);
    assert_eq!(rig.degrees(LAWN), Some(75));
    rig.act(&[Intent::Undo]);
    assert_eq!(rig.degrees(LAWN), Some(0));
    rig.act(&[Intent::Undo, Intent::Undo]);
    assert_eq!(
        (rig.degrees(LAWN), rig.refusals),
        (None, vec![Refusal::NothingToUndo])
    );
}

#[test]
fn keys_lift_a_piece_and_keep_hold_of_it_where_it_is_refused() {
    let mut rig = Rig::farm();
    rig.place("bumper", LAWN.offset((1, 0)));
    rig.place("deflector", LAWN);
    let (right, press) = (Intent::Step((1, 0)), [Intent::Use, Intent::EndUse]);
    rig.act(
        &[
            &press[..],
            &[right],
            &press,
            &[right, Intent::Turn(-1)],
            &press,
        ]
        .concat(),
    );
    assert_eq!(rig.refusals, [Refusal::NoRoom]);
    assert_eq!(
        (rig.degrees(LAWN), rig.degrees(LAWN.offset((2, 0)))),
        (None, Some(345))
    );
}

#[test]
fn a_quick_sweep_misses_no_tile_and_complains_of_none() {
    let mut rig = Rig::farm();
    let (first, last) = rig.row();
    rig.drag(first.offset((-1, 0)), last.offset((1, 0)));
    let sown = rig.world.state().land.field.plants().count() as i32;
    assert_eq!((sown, rig.refusals), (last.x - first.x + 1, vec![]));
}

#[test]
fn a_finger_chooses_a_crop_and_digs_it_up_and_undo_puts_it_back() {
    let mut rig = Rig::farm();
    let (cell, _) = rig.row();
    let is_sown = |rig: &Rig| rig.world.state().land.field.plant(cell).is_some();
    rig.drag(cell, cell);
    rig.drag(cell, cell);
    rig.act(&[Intent::Point(None), Intent::TakeBack]);
    assert!(!is_sown(&rig));
    rig.act(&[Intent::Undo]);
    assert!(is_sown(&rig));
}

#[test]
fn the_first_mornings_embers_spare_a_field_that_is_sown_at_once() {
    let mut rig = Rig::farm();
    let field = Vec::from_iter(Cell::farmable(rig.world.level()));
    field.into_iter().for_each(|cell| rig.drag(cell, cell));
    assert!(!rig.world.state().meteors.all.is_empty());
    let events = (0..600).flat_map(|_| rig.world.step(Input::default()));
    let hits = events.filter(|event| matches!(event, Event::CropHit { .. }));
    assert_eq!(hits.count(), 0);
}

#[test]
fn a_click_that_does_nothing_is_refused_with_a_reason() {
    let mut rig = Rig::farm();
    let (crop, _) = rig.row();
    for cell in [LAWN, crop, crop] {
        rig.drag(cell, cell);
    }
    rig.place("well", crop);
    rig.place("well", Cell::default());
    let reasons = [
        Refusal::NoSoil,
        Refusal::StillGrowing,
        Refusal::NoRoom,
        Refusal::OffTable,
    ];
    assert_eq!(rig.refusals, reasons);
}

#[test]
fn in_the_workshop_a_drag_builds_a_wall_and_the_tap_pours_its_amount() {
    let mut rig = Rig::new(Mode::Workshop, Options::default());
    rig.act(&[Intent::Take(Tool::Piece(Id::of("fence")))]);
    rig.drag(LAWN, LAWN.offset((9, 0)));
    rig.act(&[Intent::Take(Tool::Tap { stones: false }), Intent::Turn(-1)]);
    rig.drag(LAWN.offset((0, 9)), LAWN.offset((0, 9)));
    let state = rig.world.state();
    assert_eq!(
        (state.land.table.pieces.len(), state.meteors.all.len()),
        (10, 10)
    );
}

#[test]
fn doing_as_each_lesson_says_leads_to_the_night_with_sparks_fed_and_banked() {
    for seed in 0..6 {
        let mut rig = Rig::new(Mode::Farm, Options::seeded(seed));
        let mut taught = Vec::new();
        for _ in 0..40 {
            let prompt = rig.world.prompt(&rig.world.forecast()).unwrap();
            let cell = rig.world.cell_at(prompt.at.unwrap_or_default());
            taught.push(prompt.deed);
            match prompt.deed {
                Deed::Plant => rig.drag(cell, cell),
                Deed::Place => rig.place("deflector", cell),
                Deed::Feed => rig.act(&[rig.at(cell), Intent::Turn(1)]),
                Deed::Bank => rig.place("well", cell),
                _ => break,
            }
        }
        taught.dedup();
        assert_eq!(
            taught,
            [
                Deed::Plant,
                Deed::Place,
                Deed::Feed,
                Deed::Bank,
                Deed::StartNight
            ],
            "seed {seed}"
        );
        let paths = rig.world.forecast().paths;
        assert!(
            paths
                .iter()
                .any(|path| !path.fed.is_empty() && path.coins > 0),
            "seed {seed}"
        );
    }
}

#[test]
fn the_lesson_on_turning_selects_its_piece_though_a_crop_was_touched_last() {
    let mut rig = Rig::new(Mode::Farm, Options::seeded(0));
    let lesson = |rig: &Rig| rig.world.prompt(&rig.world.forecast()).unwrap();
    while lesson(&rig).deed != Deed::Feed {
        let cell = rig.world.cell_at(lesson(&rig).at.unwrap());
        match lesson(&rig).deed {
            Deed::Plant => rig.drag(cell, cell),
            _ => rig.place("deflector", cell),
        }
    }
    let (crop, _) = rig.world.state().land.field.plants().next().unwrap();
    rig.hand.selected = Some(crop);
    rig.hand.select_taught(Some(lesson(&rig)), &rig.world);
    let deflector = &rig.world.state().land.table.pieces[0];
    assert_eq!(rig.hand.selected, Some(deflector.cell));
}

#[test]
fn the_fullest_palette_fits_any_screen_and_leaves_most_of_it_to_the_table() {
    let late = Options {
        skipped: 4,
        ..Options::default()
    };
    let world = Rig::new(Mode::Farm, late).world;
    let screens = [
        (640, 360, 14),
        (400, 300, 20),
        (307, 409, 16),
        (360, 640, 35),
        (375, 553, 40),
        (320, 500, 40),
        (844, 340, 40),
        (568, 300, 40),
        (640, 480, 40),
    ];
    for ((width, height, target), is_touch) in screens
        .into_iter()
        .flat_map(|size| [(size, false), (size, true)])
    {
        let (screen, target) = (vec2(width as f32, height as f32), target as f32);
        let entries = entries(&world, is_touch, true);
        assert!(entries.iter().filter(|entry| entry.is_ware()).count() >= 17);
        let room = Room {
            screen,
            target,
            is_touch,
            controls: Default::default(),
        };
        let first = Layout::new(room, entries.clone(), 0);
        let share = (first.table.size() / screen).element_product();
        assert!(share > 0.5, "{screen}: {share}");
        let view = Rect::new(0.0, 0.0, screen.x, screen.y);
        for &entry in &entries {
            let layout = Layout::new(room, entries.clone(), first.page_of(entry).unwrap_or(0));
            let slot = layout.slot_of(entry).unwrap();
            assert_eq!(view.combine_with(slot), view, "{slot:?}");
            assert!(
                slot.size().min_element() >= target.max(26.0),
                "{screen}: {slot:?}"
            );
            assert_eq!(layout.entry_at(slot.center()), Some::<Entry>(entry));
        }
    }
}

#[test]
fn a_caption_never_hides_the_handle_whichever_way_that_points() {
    let room = Rect::new(0.0, 22.0, 400.0, 240.0);
    for (y, step) in [50.0, 80.0, 150.0]
        .into_iter()
        .flat_map(|y| (0..24).map(move |step| (y, step)))
    {
        let tile = Rect::new(187.0, y - 13.0, 26.0, 26.0);
        let at = tile.center() + macroquad::math::Vec2::from_angle(Turn::new(step).angle()) * 27.0;
        let knob = Rect::new(at.x - 8.0, at.y - 8.0, 16.0, 16.0);
        let caption = place_caption(vec2(90.0, 15.0), tile, room, Some(knob));
        let hidden = caption.intersect(knob).map_or(0.0, |both| both.h);
        assert!(hidden < 1.0 && caption.y >= room.y, "{y} {step}");
    }
}

#[test]
fn a_zoom_keeps_its_point_in_place_and_a_pan_stops_at_the_edge() {
    let world = Rig::new(Mode::Workshop, Options::default()).world;
    let mut lens = Lens::opening(&world, 640.0);
    let share = |lens: Lens, point| (point - lens.0.unwrap().min) / lens.0.unwrap().size();
    let point = world.level().start + vec2(300.0, -100.0);
    let before = share(lens, point);
    lens.zoom(2, point, &world);
    assert!(share(lens, point).distance(before) < 0.001);
    lens.pan(vec2(-1e6, -1e6), &world);
    assert!(lens.0.unwrap().contains(vec2(1.0, 1.0)));
    lens.zoom(-9, point, &world);
    assert_eq!(lens.0, None);
}
