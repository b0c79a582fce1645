//! Finds and measures a map's images, and decodes them once the rest is known to be sound.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::attributes::check;
use super::element::Element;
use super::{Reader, tile_data};
use crate::level::limits;
use crate::level::report::{Fault, Place, Quoted};
use crate::level::scenery::Image;

type ColourKey = Option<[u8; 3]>;

/// The images met so far. The tiled crate is given each one's number in place of its path.
#[derive(Default)]
pub struct Images {
    list: Vec<Encoded>,
    numbers: HashMap<(PathBuf, ColourKey), usize>,
    pixels: u64,
}

struct Encoded {
    place: Place,
    bytes: Vec<u8>,
    size: (u32, u32),
    key: ColourKey,
}

/// Which of the decoded images the tiled crate means.
pub fn number(image: &tiled::Image) -> usize {
    let number = image.source.to_str().and_then(|name| name.parse().ok());
    number.expect("every image was renamed to its number")
}

impl Reader<'_, '_> {
    /// Takes the image out of `owner`, numbered and with its true size. It may have none.
    pub(super) fn image(
        &mut self,
        owner: &mut Element,
        file: &Path,
        place: &Place,
    ) -> Result<Option<Element>, Fault> {
        let Some(mut image) = owner.take_child("image") else {
            return Ok(None);
        };
        check(&mut image, place, self.report)?;
        let key = image
            .number("trans")
            .map(|key: tiled::Color| [key.red, key.green, key.blue]);
        let number = match (image.take_child("data"), image.text_of("source")) {
            (None, "") => return Ok(None),
            (Some(data), "") => {
                let bytes = tile_data::base64(&data.text).map_err(|why| place.fault(why))?;
                self.images.add(bytes, key, place.at("embedded image"))?
            }
            (_, source) => self.image_file(source, key, file, place)?,
        };
        let (width, height) = self.images.list[number].size;
        let mut numbered = Element::new("image");
        numbered.set("source", number);
        numbered.set("width", width);
        numbered.set("height", height);
        Ok(Some(numbered))
    }

    fn image_file(
        &mut self,
        source: &str,
        key: ColourKey,
        file: &Path,
        place: &Place,
    ) -> Result<usize, Fault> {
        let identity = (self.files.resolve(file, source, self.report), key);
        if let Some(&number) = self.images.numbers.get(&identity) {
            return Ok(number);
        }
        let bytes = self.files.bytes(&identity.0, "image", place)?;
        let number = self
            .images
            .add(bytes, key, place.at(format!("image {}", Quoted(source))))?;
        self.images.numbers.insert(identity, number);
        Ok(number)
    }
}

impl Images {
    fn add(&mut self, bytes: Vec<u8>, key: ColourKey, place: Place) -> Result<usize, Fault> {
        let size = open(&bytes).and_then(|file| file.into_dimensions());
        let (width, height) = size.map_err(|error| unreadable(&place, error))?;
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
            size: (width, height),
            key,
        });
        Ok(self.list.len() - 1)
    }

    /// Decodes the images, in the order of their numbers.
    pub fn decode(self) -> impl Iterator<Item = Result<Image, Fault>> {
        self.list.into_iter().map(
            |Encoded {
                 place, bytes, key, ..
             }| {
                let decoded = open(&bytes).and_then(|file| file.decode());
                let mut pixels = decoded
                    .map_err(|error| unreadable(&place, error))?
                    .into_rgba8();
                if let Some(key) = key {
                    let keyed = pixels.pixels_mut().filter(|pixel| pixel.0[..3] == key);
                    keyed.for_each(|pixel| pixel.0 = [0; 4]);
                }
                Ok(Image {
                    width: pixels.width(),
                    height: pixels.height(),
                    rgba: pixels.into_raw(),
                })
            },
        )
    }
}

fn open(bytes: &[u8]) -> image::ImageResult<image::io::Reader<Cursor<&[u8]>>> {
    Ok(image::io::Reader::new(Cursor::new(bytes)).with_guessed_format()?)
}

fn unreadable(place: &Place, why: impl std::fmt::Display) -> Fault {
    place.fault(format_args!(
        "cannot be decoded ({why}). Save it again as PNG, JPEG, GIF or BMP"
    ))
}
