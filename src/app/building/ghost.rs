//! What the hand shows on the table: the ghost of a piece, the cursor, the handle and a caption.

use macroquad::prelude::*;

use super::hand::{Grip, Hand, Tool, built, is_at_stall};
use crate::app::stage::Stage;
use crate::collision::Aabb;
use crate::rules::Id;
use crate::sim::{Cell, Chore, Command, Piece, Price, Refusal, Turn, World};
use crate::ui::{self, Look, Painter, Style, palette};
use crate::view::Scene;
use crate::view::hud::draw_plate;
use crate::words::{self, Kind};

/// From a piece's end to its handle, in interface units.
const HANDLE_GAP: f32 = 13.0;
/// A caption keeps off a square of this side round its tile, in world pixels.
const CAPTION_REACH: f32 = 104.0;
const GRID: Color = Color::new(1.0, 1.0, 1.0, 0.13);

/// The verdict on the change that is being tried out.
#[derive(Default)]
pub struct Ghost {
    /// The command, and the world's revision and coins when it was judged.
    judged: Option<(Command, u64, u32)>,
    refusal: Option<Refusal>,
}

impl Ghost {
    /// Hands the scene the forecast as it would be. That is worked out only when it may differ.
    pub fn judge(&mut self, trial: Option<Command>, world: &World, scene: &mut Scene) {
        let key = trial.map(|command| (command, world.revision(), world.state().purse.coins));
        if std::mem::replace(&mut self.judged, key) != key {
            let preview = trial.map(|command| world.preview(command)).transpose();
            self.refusal = preview.as_ref().err().copied();
            scene.preview = preview.ok().flatten().map(|world| world.forecast());
        }
    }

    /// The piece on trial, and the tile and turn that it would have.
    fn piece(&self, world: &World) -> Option<(Id, Cell, Turn)> {
        match self.judged?.0 {
            Command::Place(kind, cell, turn) => Some((kind, cell, turn)),
            Command::Move(from, to, turn) => Some((built(world, from)?.kind, to, turn)),
            _ => None,
        }
    }

    /// `has_cursor` is false while the cursor only remembers a tile.
    pub fn draw(&self, painter: &mut Painter, stage: &Stage, hand: &Hand, has_cursor: bool) {
        let (world, scene) = (&stage.world, &stage.scene);
        let interface = std::mem::replace(&mut painter.space, scene.space);
        painter.set_smooth(!scene.space.is_crisp());
        if let Some(Grip::Carry(from) | Grip::Twist(from)) = hand.grip
            && let Some(piece) = built(world, from)
        {
            // What is lifted leaves its shadow.
            let (at, shade) = (world.cell_centre(from), palette::NIGHT.with_alpha(0.7));
            scene.draw_piece(painter, world, piece.kind, at, piece.turn.angle(), shade);
        }
        let tint = self
            .refusal
            .map_or(WHITE, |_| Color::new(1.0, 0.4, 0.4, 1.0));
        if let Some((kind, cell, turn)) = self.piece(world) {
            let at = world.cell_centre(cell);
            draw_grid(painter, world, cell);
            let tint = tint.with_alpha(0.8);
            scene.draw_piece(painter, world, kind, at, turn.angle(), tint);
            if self.refusal.is_some() {
                painter.sprite("icon/cross", at);
            }
        }
        let is_twisting = matches!(hand.grip, Some(Grip::Twist(_)));
        let cursor = hand.cursor.filter(|_| has_cursor && !is_twisting);
        for (cell, tint) in [(hand.selected, palette::GOLD), (cursor, tint)] {
            if let Some(cell) = cell {
                painter.frame("cursor", 0, world.cell_centre(cell), Look::tinted(tint));
            }
        }
        painter.set_smooth(false);
        painter.space = interface;
        if let Some((pivot, knob)) = self.handle(painter, stage, hand) {
            let start = knob + (pivot - knob).normalize_or_zero() * handle_gap(painter);
            painter.line(start, knob, 1.0, palette::CREAM);
            painter.frame("mark/turn", 0, knob, Look::scaled(painter.icon_scale()));
        }
    }

    /// The selected piece's pivot and handle, in interface units, if it can be turned.
    pub fn handle(&self, painter: &Painter, stage: &Stage, hand: &Hand) -> Option<(Vec2, Vec2)> {
        let world = &stage.world;
        let piece = built(world, hand.selected?)?;
        let turn = match hand.grip {
            Some(Grip::Twist(_)) => self.piece(world).map_or(piece.turn, |(.., turn)| turn),
            Some(_) => return None,
            None => piece.turn,
        };
        let mut fixtures = world.terrain().fixtures.iter();
        let fixture = fixtures.find(|fixture| fixture.built == Some(piece.cell))?;
        let shown = |at| painter.space.under(stage.scene.space.to_screen(at));
        let way = Vec2::from_angle(turn.angle());
        let end = shown(fixture.centre + way * fixture.radius.min(56.0));
        let turns = world.rules().pieces[piece.kind].turns();
        turns.then(|| (shown(fixture.centre), end + way * handle_gap(painter)))
    }

    /// What a click here would do, or why it would not: `Err` is a refusal.
    pub fn caption(&self, world: &World, hand: &Hand) -> Option<(Cell, Result<String, String>)> {
        let refused = |why| Err(words::refusal(why).to_owned());
        let name = |kind| words::name(world.rules(), Kind::Piece, kind);
        if let Some((kind, cell, turn)) = self.piece(world) {
            let text = match (self.refusal, hand.grip) {
                (Some(why), _) => refused(why),
                (_, Some(Grip::Twist(_))) => Ok(format!("{} degrees", turn.degrees())),
                (_, Some(Grip::Carry(_))) => Ok(name(kind)),
                _ => Ok(name(kind) + &cost(world.price(kind).unwrap_or_default())),
            };
            return Some((cell, text));
        }
        let cell = hand.cursor?;
        let text = match (hand.tool, built(world, cell)) {
            (Tool::Tap { .. }, _) => Ok(format!("Pour {}", hand.pour_count())),
            (_, Some(piece)) => Ok(about_built(world, &piece)),
            _ if is_at_stall(world, cell) => Ok("Market stall".into()),
            _ => about_ground(world, cell, hand.tool)?,
        };
        Some((cell, text))
    }
}

/// Far enough that a finger on the handle is not on the piece.
fn handle_gap(painter: &Painter) -> f32 {
    HANDLE_GAP * painter.row_height() / ui::ROW_HEIGHT
}

fn cost(price: Price) -> String {
    match price {
        Price { coins: 1.., .. } => format!(": {} coins", price.coins),
        Price { wood: 1.., .. } => format!(": {} wood", price.wood),
        _ => String::new(),
    }
}

fn about_built(world: &World, piece: &Piece) -> String {
    let name = words::name(world.rules(), Kind::Piece, piece.kind);
    match world.refund(piece).coins {
        _ if piece.damage > 0 => format!("Repair the {}", name.to_lowercase()),
        0 => name,
        coins => format!("{name}, worth {coins}"),
    }
}

fn about_ground(world: &World, cell: Cell, tool: Tool) -> Option<Result<String, String>> {
    let (rules, state) = (world.rules(), world.state());
    let mut fixtures = world.terrain().fixtures.iter();
    let fixed = fixtures.find(|fixture| world.cell_at(fixture.centre) == cell);
    if let Some(plant) = state.land.field.plant(cell) {
        let (crop, grade) = (&rules.crops[plant.crop], u32::from(plant.grade(rules)));
        let name = words::name(rules, Kind::Crop, plant.crop);
        let percent = 100 * u32::from(plant.growth % crop.ripe_at) / u32::from(crop.ripe_at);
        let (now, next) = (grade * crop.sale_price, (grade + 1) * crop.sale_price);
        return Some(Ok(match world.tending(cell) {
            Ok(Chore::Water) => format!("Water it: {percent}% ripe"),
            _ if grade == 0 => format!("{name}: {percent}% ripe. Charged sparks feed it"),
            _ if grade == u32::from(rules.farming.grades) => format!("Pick: {now} coins"),
            _ => format!("Pick: {now} coins, or {next} if left to ripen again"),
        }));
    }
    if let Some(kind) = fixed.and_then(|fixture| fixture.kind) {
        let (name, about) = (words::name(rules, Kind::Piece, kind), Kind::Piece);
        let about = words::about(rules, about, kind);
        return Some(Ok(format!("{name}, fixed here. {about}")));
    }
    Some(match world.tending(cell) {
        Ok(chore @ Chore::Sow(crop)) => {
            let is_bought = state.purse.seeds_of(crop) == 0;
            let price = Price::coins(rules.crops[crop].seed_price * u32::from(is_bought));
            Ok(words::chore(rules, chore) + &cost(price))
        }
        Ok(chore) => Ok(words::chore(rules, chore)),
        Err(Refusal::NoSoil) if !matches!(tool, Tool::Seeds(_)) => return None,
        Err(why) => Err(words::refusal(why).into()),
    })
}

/// A few tiles' worth of lines round the ghost.
fn draw_grid(painter: &mut Painter, world: &World, cell: Cell) {
    let width = 1.0 / painter.space.scale;
    for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
        let tile: Aabb = cell.offset((x, y)).bounds(world.level());
        painter.outline(ui::rect(tile), width, GRID);
    }
}

/// Words over a tile.
pub struct Caption {
    pub area: Rect,
    text: String,
    style: Style,
}

impl Caption {
    /// Over the tile by `lift` more than its height, or else under it: in `room`, and off the handle.
    pub fn new(
        painter: &Painter,
        stage: &Stage,
        (cell, text): (Cell, Result<String, String>),
        (room, lift): (Rect, f32),
        knob: Option<Rect>,
    ) -> Self {
        let colour = text.as_ref().map_or(palette::PINK, |_| palette::CREAM);
        let (text, style) = (text.unwrap_or_else(|why| why), Style::new(colour).centred());
        let width = (painter.measure(&text, style).x + 1.0).min(room.w - 12.0);
        let height = painter.paragraph_height(&text, width, style);
        let reach = Aabb::from_centre(stage.world.cell_centre(cell), Vec2::splat(CAPTION_REACH));
        let tile = painter
            .space
            .area_under(stage.scene.space.snap_rect(ui::rect(reach)));
        let tile = ui::inset(tile, Vec2::NEG_Y * lift);
        let area = place_caption(vec2(width + 8.0, height + 3.0), tile, room, knob);
        Self { area, text, style }
    }

    pub fn draw(&self, painter: &mut Painter) {
        draw_plate(painter, self.area);
        let corner = self.area.point() + vec2(4.0, 2.0);
        painter.paragraph(&self.text, corner, self.area.w - 8.0, self.style);
    }
}

pub fn place_caption(size: Vec2, tile: Rect, room: Rect, knob: Option<Rect>) -> Rect {
    let left = (tile.center().x - size.x / 2.0).min(room.right() - size.x);
    let beside = |taken: Rect| {
        let above = taken.y - size.y;
        let top = if above < room.y {
            taken.bottom()
        } else {
            above
        };
        Rect::new(left.max(room.x).round(), top.round(), size.x, size.y)
    };
    let hidden = knob.filter(|knob| knob.overlaps(&beside(tile)));
    beside(hidden.map_or(tile, |knob| knob.combine_with(tile)))
}
