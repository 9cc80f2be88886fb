//! Composes the effects and music of the built-in theme packs. See `docs/contributing/tools.md`.

mod chip;
mod effects;
mod instruments;
mod layers;
mod mixing;
mod notation;
mod ogg;
mod packs;
mod room;
mod score;
mod signal;
mod water;

use std::{fs, io};

use clap::builder::PossibleValuesParser;

/// Accepts the name of any pack that has sounds to compose.
pub fn pack_names() -> PossibleValuesParser {
    PossibleValuesParser::new(packs::ALL.map(|pack| pack.name))
}

/// Writes the sounds of the named packs, or of all packs if none is named.
pub fn run(named: &[String]) -> io::Result<()> {
    let themes = super::assets().join("themes");
    let is_wanted = |name| named.is_empty() || named.iter().any(|it| it == name);
    for pack in packs::ALL.into_iter().filter(|pack| is_wanted(pack.name)) {
        let folder = themes.join(pack.name).join("sounds");
        fs::create_dir_all(&folder)?;
        for effect in effects::all(&pack.kit) {
            let path = folder.join(format!("{}.ogg", effect.role));
            ogg::write(&path, &[effect.render(pack)], ogg::EFFECT_QUALITY)?;
        }
        for score in pack.scores {
            for stem in layers::render(score, pack) {
                let path = folder.join(format!("music-{}{}.ogg", score.role, stem.suffix));
                let is_main = stem.suffix.is_empty();
                let quality = if is_main { ogg::MUSIC_QUALITY } else { ogg::LAYER_QUALITY };
                ogg::write(&path, &stem.channels, quality)?;
            }
        }
        println!("{}", folder.display());
    }
    Ok(())
}
