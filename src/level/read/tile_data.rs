//! Decodes a tile layer's data.
//!
//! The tiled crate decompresses without limit, and panics later if there are too few cells. To
//! check the data is to decode it, so the cells are kept here, in a quarter of the crate's memory.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use ruzstd::decoding::errors::FrameDecoderError;
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::attributes::{check, required};
use super::element::Element;
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted, Report};

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    /// Refuses a rectangle that is too large, or too far from the origin.
    pub fn new(left: i32, top: i32, width: u32, height: u32, place: &Place) -> Result<Self, Fault> {
        let (x, y) = (i64::from(left), i64::from(top));
        let edges = [x, y, x + i64::from(width), y + i64::from(height)];
        if edges.iter().any(|edge| edge.abs() > limits::SIDE) {
            let what = format!("tiles from the origin, with {width} x {height} at ({left}, {top})");
            return Err(place.past_limit(&what, limits::SIDE));
        }
        Ok(Self {
            left,
            top,
            width,
            height,
        })
    }

    pub fn cells(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// The smallest rectangle round both.
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let right = (self.left + self.width as i32).max(other.left + other.width as i32);
        let bottom = (self.top + self.height as i32).max(other.top + other.height as i32);
        Self {
            left,
            top,
            width: right.abs_diff(left),
            height: bottom.abs_diff(top),
        }
    }

    /// Where the cell at a column and row of the map comes, counting row after row.
    pub fn index(self, column: i32, row: i32) -> Option<usize> {
        let x = u32::try_from(column.checked_sub(self.left)?).ok()?;
        let y = u32::try_from(row.checked_sub(self.top)?).ok()?;
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}

/// A tile layer's cells, as Tiled numbers them.
#[derive(Debug, Default)]
pub struct Gids {
    pub area: Area,
    pub gids: Vec<u32>,
}

/// A layer's data, measured but not yet unpacked. A finite layer is one chunk.
pub struct Packed {
    place: Place,
    encoding: String,
    compression: String,
    chunks: Vec<(Area, String)>,
}

impl Packed {
    /// Takes the data out of a `layer`.
    pub fn take(
        layer: &mut Element,
        is_infinite: bool,
        place: &Place,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut data = layer.take_child("data");
        let mut chunks = Vec::new();
        for mut chunk in data.iter_mut().flat_map(|data| data.take_children("chunk")) {
            let place = &place.at("a chunk");
            check(&mut chunk, place, report)?;
            let (x, y) = (required(&chunk, "x", place)?, required(&chunk, "y", place)?);
            let (width, height) = (
                required(&chunk, "width", place)?,
                required(&chunk, "height", place)?,
            );
            chunks.push((Area::new(x, y, width, height, place)?, chunk.text));
        }
        let data = data.unwrap_or_default();
        let word = |key| data.text_of(key).trim().to_lowercase();
        let (encoding, compression) = (word("encoding"), word("compression"));
        let is_blank = data.name.is_empty() || is_infinite && data.text.trim().is_empty();
        if chunks.is_empty() && !is_blank {
            let side = |key| required(layer, key, place);
            let area = Area::new(0, 0, side("width")?, side("height")?, place)?;
            chunks.push((area, data.text));
        }
        Ok(Self {
            place: place.clone(),
            encoding,
            compression,
            chunks,
        })
    }

    /// How many cells unpacking will take.
    pub fn cells(&self) -> u64 {
        let areas = || self.chunks.iter().map(|(area, _)| *area);
        let spread = areas().reduce(Area::union).unwrap_or_default().cells();
        spread.max(areas().map(Area::cells).sum())
    }

    /// The layer's cells, over the chunks that hold a tile.
    pub fn unpack(&self) -> Result<Gids, Fault> {
        let mut used = Vec::new();
        for (area, text) in &self.chunks {
            let gids = self.decode(text, *area).map_err(|why| {
                let Area { left, top, .. } = area;
                let chunk = self.place.at(format_args!("chunk ({left}, {top})"));
                let place = if self.chunks.len() > 1 {
                    &chunk
                } else {
                    &self.place
                };
                place.fault(format_args!(
                    "{why}. Mend it, or save the map again from Tiled"
                ))
            })?;
            if gids.iter().any(|&gid| gid != 0) {
                used.push(Gids { area: *area, gids });
            }
        }
        Ok(if used.len() == 1 {
            used.remove(0)
        } else {
            stitch(&used)
        })
    }

    fn decode(&self, text: &str, area: Area) -> Result<Vec<u32>, String> {
        // One more than is needed shows that there are too many.
        let needed = area.cells() as usize;
        let gids = match self.encoding.as_str() {
            "" | "csv" => csv(text, needed + 1)?,
            "base64" => unzip(&base64(text)?, &self.compression, needed + 1)?,
            other => return Err(format!("unknown encoding {}", Quoted(other))),
        };
        let need = format!("{} x {} needs {needed}", area.width, area.height);
        match gids.len() {
            found if found < needed => Err(format!("too little data: {found} tiles, but {need}")),
            found if found > needed => Err(format!("too much data: more tiles than {need}")),
            _ => Ok(gids),
        }
    }
}

fn stitch(chunks: &[Gids]) -> Gids {
    let area = chunks
        .iter()
        .map(|chunk| chunk.area)
        .reduce(Area::union)
        .unwrap_or_default();
    let mut gids = vec![0; area.cells() as usize];
    for chunk in chunks {
        for (cells, row) in chunk
            .gids
            .chunks(chunk.area.width as usize)
            .zip(chunk.area.top..)
        {
            if let Some(start) = area.index(chunk.area.left, row) {
                gids[start..start + cells.len()].copy_from_slice(cells);
            }
        }
    }
    Gids { area, gids }
}

fn csv(text: &str, most: usize) -> Result<Vec<u32>, String> {
    // Scripts that write JSON may quote a number, or end it with `.0`.
    let is_separator = |byte: &u8| matches!(byte, b',' | b'"') || byte.is_ascii_whitespace();
    let values = text
        .as_bytes()
        .split(is_separator)
        .filter(|value| !value.is_empty());
    let gid = |value: &[u8]| {
        let digit = |sum: u32, &byte| {
            sum.checked_mul(10)?
                .checked_add(char::from(byte).to_digit(10)?)
        };
        let digits = value.strip_suffix(b".0").unwrap_or(value);
        digits.iter().try_fold(0, digit).ok_or_else(|| {
            format!(
                "{} in the data is not a tile number",
                Quoted(&String::from_utf8_lossy(value))
            )
        })
    };
    values.take(most).map(gid).collect()
}

/// Decodes base64 that may be wrapped over lines.
pub fn base64(text: &str) -> Result<Vec<u8>, String> {
    const ENGINE: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let unwrapped: String = text.split_ascii_whitespace().collect();
    ENGINE
        .decode(unwrapped)
        .map_err(|_| "the data is not valid base64".into())
}

fn unzip(packed: &[u8], compression: &str, most: usize) -> Result<Vec<u32>, String> {
    let damaged = |error: io::Error| format!("the {compression} data is damaged ({error})");
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => unzstd(packed, most * 4)
            .map_err(io::Error::other)
            .map_err(damaged)?,
        other => return Err(format!("unknown compression {}", Quoted(other))),
    };
    let mut bytes = Vec::new();
    stream
        .take(most as u64 * 4)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    match bytes.as_chunks() {
        (gids, []) => Ok(gids.iter().map(|gid| u32::from_le_bytes(*gid)).collect()),
        _ => Err("the data stops in the middle of a tile".into()),
    }
}

/// The streaming decoder fills a whole window before it yields a byte, and the data sets the
/// window's size. So blocks are decoded directly, up to `most` bytes.
fn unzstd(mut packed: &[u8], most: usize) -> Result<Box<dyn Read>, FrameDecoderError> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed)?;
    let is_whole = decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(most))?;
    // Of data that is too long, only the length matters.
    Ok(if is_whole {
        Box::new(decoder)
    } else {
        Box::new(io::repeat(0))
    })
}
