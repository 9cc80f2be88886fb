//! Draws the pictures of the `pixel` and `pond` packs. See `docs/art.md`.

mod clockwork;
mod grid;
mod pebbles;
mod pixel;
mod waves;

use std::{fs, path::Path};

use image::{ImageResult, codecs::jpeg::JpegEncoder};

fn main() -> ImageResult<()> {
    let themes = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes");
    for (name, picture) in pixel::all() {
        picture.save(&themes.join("pixel").join(name))?;
    }
    let textures = themes.join("pond/textures");
    fs::create_dir_all(&textures)?;
    waves::draw().save(textures.join("waves.png"))?;
    let file = fs::File::create(textures.join("pebbles.jpg"))?;
    pebbles::draw().write_with_encoder(JpegEncoder::new_with_quality(file, 84))
}
