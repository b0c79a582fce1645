//! How much a map may hold. Past any of these it is refused, before the memory is spent.

/// Bytes in the map and all the files that it uses.
pub const BYTES: u64 = 256 << 20;
/// XML elements and attributes, or JSON values, in all files. Layer data does not count.
pub const NODES: usize = 4_000_000;
/// Attributes on one element.
pub const ATTRIBUTES: usize = 256;
/// Groups inside groups.
pub const GROUP_DEPTH: usize = 100;
/// Elements inside elements: the groups, and room for what they hold.
pub const NESTING: usize = GROUP_DEPTH + 16;
/// Templates that are made from templates.
pub const TEMPLATE_DEPTH: usize = 8;
/// Tiles along a side of the map, and from the origin to an infinite map's furthest chunk.
pub const SIDE: i64 = 16_384;
/// Cells in the map's rectangle, and in all its tile layers together.
pub const CELLS: u64 = 1 << 26;
/// Pixels along a side of the map's grid cell.
pub const TILE_SIDE: u32 = 4096;
/// The size of any position, length or offset, in the map's pixels.
pub const COORDINATE: f64 = 10_000_000.0;
/// Layers and groups.
pub const LAYERS: usize = 10_000;
/// Objects, on layers and in the tile collision editor.
pub const OBJECTS: usize = 250_000;
/// Tilesets.
pub const TILESETS: usize = 1000;
/// Tiles in all tilesets.
pub const TILES: u64 = 500_000;
/// Pixels along a side of an image.
pub const IMAGE_SIDE: u32 = 16_384;
/// Pixels in all images.
pub const PIXELS: u64 = 80_000_000;
/// Hitboxes. An outline counts once more for every four corners.
pub const HITBOXES: u64 = 5_000_000;
/// Corners on all ellipses and capsules, solid or not. A larger curve has more.
pub const CURVE_CORNERS: u64 = 10_000_000;
/// Cells where the hoe works.
pub const FARMABLE: usize = 5_000_000;
/// Errors listed, and warnings listed. The rest are only counted.
pub const PROBLEMS: usize = 200;
/// Bytes in a Tiled project. A larger one is passed over, with a warning.
pub const PROJECT_BYTES: u64 = 4 << 20;
/// Bytes in the name of one value of a project's enum.
pub const ENUM_NAME: usize = 256;
/// Sets of members that one owner takes from properties whose values are classes.
pub const CLASS_TABLES: usize = 32;
/// Shapes and tiles that are surfaces.
pub const SURFACES: usize = 100_000;
/// Pieces on the map, and pieces in its solution.
pub const PIECES: usize = 2000;
/// Showers.
pub const SHOWERS: usize = 1000;
/// Meteors in one shower.
pub const SHOWER_METEORS: u32 = 20_000;
/// Meteors in all showers.
pub const ALL_METEORS: u64 = 200_000;
/// Signs and text objects.
pub const SIGNS: usize = 10_000;
/// Letters in one of them. The rest are cut off, with a warning.
pub const TEXT: usize = 1000;
/// Tiles classed as a piece, a crop or a meteor.
pub const OWN_CONTENT: usize = 100;
/// World pixels along a side of a meteor that is made from a tile.
pub const METEOR_SIDE: f32 = 256.0;
/// Entries in a property that is a list.
pub const LIST: usize = 200;
/// Bytes in a rules file.
pub const RULES_BYTES: u64 = 1 << 20;
/// Maps in a chain of `next`.
pub const MAPS: usize = 100;
/// Entries in a pack's zip file.
pub const PACK_FILES: usize = 20_000;
/// World pixels from the origin. Past this an `f32` is too coarse for slow meteors, and there is a
/// warning.
pub const PRECISE: f32 = 131_072.0;
