//! The PNG files that `shot` writes, and how to know one again.

use std::io::Cursor;

use glam::UVec2;
use image::{ImageFormat, ImageResult, RgbaImage};

/// A text chunk's type, key and value.
const MARK: &[u8] = b"tEXtSoftware\0starfall shot";
/// The signature and the header chunk, which must come first.
const HEAD: usize = 33;

pub fn encode(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut png = unmarked(picture)?;
    let mut crc = flate2::Crc::new();
    crc.update(MARK);
    let length = (MARK.len() as u32 - 4).to_be_bytes();
    png.splice(
        HEAD..HEAD,
        [&length, MARK, &crc.sum().to_be_bytes()].concat(),
    );
    Ok(png)
}

fn unmarked(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// Whether `shot` wrote this file. `size` is that of the picture that would replace it.
pub fn is_shot(file: &[u8], size: UVec2) -> bool {
    let is_marked = (file.get(HEAD + 4..)).is_some_and(|rest| rest.starts_with(MARK));
    is_marked || is_from_release_1(file, size)
}

/// Release 1 left no mark. Its picture has this size, and is byte for byte what we would encode.
fn is_from_release_1(file: &[u8], size: UVec2) -> bool {
    let sides = [size.x.to_be_bytes(), size.y.to_be_bytes()];
    file.get(16..24) == Some(sides.as_flattened())
        && image::load_from_memory_with_format(file, ImageFormat::Png)
            .and_then(|picture| unmarked(&picture.into_rgba8()))
            .is_ok_and(|again| again == file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_is_a_sound_png_that_is_known_again_and_other_pictures_are_not() {
        let (picture, size) = (RgbaImage::from_pixel(3, 2, [9; 4].into()), UVec2::new(3, 2));
        let shot = encode(&picture).unwrap();
        assert_eq!(
            image::load_from_memory(&shot).unwrap().into_rgba8(),
            picture
        );
        assert!(is_shot(&shot, UVec2::ONE));
        let old = unmarked(&picture).unwrap();
        assert!(is_shot(&old, size) && !is_shot(&old, UVec2::ONE));

        let art = include_bytes!("../../maps/tilesets/fence.png");
        let size = image::load_from_memory(art)
            .unwrap()
            .into_rgba8()
            .dimensions();
        assert!(!is_shot(art, size.into()) && !is_shot(b"PNG", size.into()));
    }
}
