//! Draws the pictures of the `pixel` and `pond` packs. See `docs/contributing/tools.md`.

mod clockwork;
mod grid;
mod pebbles;
mod pixel;
mod waves;

use std::fs;

use image::{ImageResult, codecs::jpeg::JpegEncoder};

pub fn run() -> ImageResult<()> {
    let themes = super::assets().join("themes");
    for (name, picture) in pixel::all() {
        picture.save(&themes.join("pixel").join(name))?;
    }
    let textures = themes.join("pond/textures");
    fs::create_dir_all(&textures)?;
    waves::draw().save(textures.join("waves.png"))?;
    let file = fs::File::create(textures.join("pebbles.jpg"))?;
    pebbles::draw().write_with_encoder(JpegEncoder::new_with_quality(file, 84))
}
