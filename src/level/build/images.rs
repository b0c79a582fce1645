//! Finds and measures a map's images, and decodes them once the rest is known to be sound.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
use image_webp::WebPDecoder;

use crate::level::limits;
use crate::level::read::{EMBEDDED_IMAGE, Files, base64};
use crate::level::report::{Fault, Place, Quoted, Report};
use crate::level::scenery::Image;

/// Like Tiled, we try these on a path that names no file.
const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tga"];

type ColourKey = Option<[u8; 3]>;

/// The images met so far.
pub struct Images<'a, 's> {
    pub files: &'a mut Files<'s>,
    list: Vec<Encoded>,
    known: HashMap<(PathBuf, ColourKey), Measured>,
    /// For each file, the path that first led to it.
    asked_for: HashMap<PathBuf, PathBuf>,
    pixels: u64,
}

/// An image whose header has been read. Its size is the file's own, whatever the map declares.
#[derive(Clone, Copy)]
pub struct Measured {
    /// Its position among the decoded images.
    pub index: usize,
    pub width: u32,
    pub height: u32,
}

struct Encoded {
    place: Place,
    bytes: Vec<u8>,
    format: ImageFormat,
    key: ColourKey,
}

impl<'a, 's> Images<'a, 's> {
    pub fn new(files: &'a mut Files<'s>) -> Self {
        Self {
            files,
            list: Vec::new(),
            known: HashMap::new(),
            asked_for: HashMap::new(),
            pixels: 0,
        }
    }

    /// Reads an image that `file` holds or refers to.
    pub fn open(
        &mut self,
        image: &tiled::Image,
        file: &Path,
        place: &Place,
        report: &mut Report,
    ) -> Result<Measured, Fault> {
        let key = (image.transparent_colour).map(|key| [key.red, key.green, key.blue]);
        let source = image.source.to_string_lossy();
        if let Some(text) = source.strip_prefix(EMBEDDED_IMAGE) {
            let bytes = base64(text).map_err(|why| place.fault(why))?;
            return self.add(bytes, Path::new(""), key, place.at("embedded image"));
        }
        let mut path = self.files.resolve(file, &source, report);
        if !self.files.exists(&path) {
            let mut longer = (EXTENSIONS.iter()).map(|extension| {
                self.files
                    .resolve(file, &format!("{source}.{extension}"), report)
            });
            path = longer.find(|path| self.files.exists(path)).unwrap_or(path);
        }
        if let Some(asked) = self.files.loose_path(file, &source) {
            let first = self.asked_for.entry(path.clone()).or_insert(asked.clone());
            if *first != asked && self.files.exists(&path) {
                let (first, asked) = (first.display(), asked.display());
                let fault = format_args!(
                    "{first} and {asked} are two images, but only one of that name was given"
                );
                return Err(place.fault(format_args!(
                    "{fault}. Drop the whole folder, with both in it"
                )));
            }
        }
        if let Some(&known) = self.known.get(&(path.clone(), key)) {
            return Ok(known);
        }
        let bytes = self.files.bytes(&path, "image", place, limits::BYTES)?;
        let measured = self.add(
            bytes,
            &path,
            key,
            place.at(format!("image {}", Quoted(&source))),
        )?;
        self.known.insert((path, key), measured);
        Ok(measured)
    }

    fn add(
        &mut self,
        bytes: Vec<u8>,
        path: &Path,
        key: ColourKey,
        place: Place,
    ) -> Result<Measured, Fault> {
        let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(path));
        let format = format.map_err(|_| unreadable(&place, unknown_format(path)))?;
        let (width, height) = measure(&bytes, format).map_err(|why| unreadable(&place, why))?;
        if width == 0 || height == 0 {
            return Err(unreadable(&place, "it has no pixels"));
        }
        if width.max(height) > limits::IMAGE_SIDE {
            let what = format!("pixels a side, with {width} x {height}");
            return Err(place.past_limit(&what, limits::IMAGE_SIDE));
        }
        let pixels = self.pixels + u64::from(width) * u64::from(height);
        if pixels > limits::PIXELS {
            return Err(place.past_limit("pixels in all images", limits::PIXELS));
        }
        self.pixels = pixels;
        self.list.push(Encoded {
            place,
            bytes,
            format,
            key,
        });
        Ok(Measured {
            index: self.list.len() - 1,
            width,
            height,
        })
    }

    /// The files that hold only images among `indices`.
    pub fn files_of(&self, indices: &BTreeSet<usize>) -> Vec<PathBuf> {
        let (among, others): (Vec<_>, Vec<_>) = self
            .known
            .iter()
            .partition(|(_, image)| indices.contains(&image.index));
        let others = BTreeSet::from_iter(others.into_iter().map(|((path, _), _)| path));
        (among.into_iter().map(|((path, _), _)| path))
            .filter(|path| !others.contains(path))
            .cloned()
            .collect()
    }

    /// Decodes the images, in the order of their indices.
    pub fn decode(self) -> impl Iterator<Item = Result<Image, Fault>> {
        self.list.into_iter().map(|image| {
            let decoded = decode(&image.bytes, image.format);
            let mut pixels = (decoded.map_err(|why| unreadable(&image.place, why))?).into_rgba8();
            if let Some(key) = image.key {
                let keyed = pixels.pixels_mut().filter(|pixel| pixel.0[..3] == key);
                keyed.for_each(|pixel| pixel.0 = [0; 4]);
            }
            Ok(Image {
                width: pixels.width(),
                height: pixels.height(),
                rgba: pixels.into_raw(),
            })
        })
    }
}

fn measure(bytes: &[u8], format: ImageFormat) -> Result<(u32, u32), Box<dyn Error>> {
    Ok(match format {
        ImageFormat::WebP => WebPDecoder::new(Cursor::new(bytes))?.dimensions(),
        _ => image::io::Reader::with_format(Cursor::new(bytes), format).into_dimensions()?,
    })
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Box<dyn Error>> {
    if format != ImageFormat::WebP {
        return Ok(image::load_from_memory_with_format(bytes, format)?);
    }
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut samples)?;
    let image = match decoder.has_alpha() {
        true => RgbaImage::from_raw(width, height, samples).map(DynamicImage::from),
        false => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
    };
    Ok(image.ok_or("it is cut short")?)
}

/// Tiled shows these two with the help of plug-ins, so they are named.
fn unknown_format(path: &Path) -> &'static str {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("svg" | "svgz") => "the game does not read SVG",
        Some("ase" | "aseprite") => "the game does not read Aseprite files",
        _ => "its format is unknown",
    }
}

fn unreadable(place: &Place, why: impl std::fmt::Display) -> Fault {
    place.fault(format_args!(
        "cannot be decoded ({why}). Export it as PNG, and choose that file in Tiled"
    ))
}
