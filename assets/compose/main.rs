//! Composes the effects and music of the built-in theme packs. See `docs/sound.md`.

mod effects;
mod instruments;
mod mixing;
mod notation;
mod ogg;
mod packs;
mod room;
mod score;
mod signal;

use std::{fs, io, path::Path};

fn main() -> io::Result<()> {
    let themes = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes");
    for pack in packs::ALL {
        let folder = themes.join(pack.name).join("sounds");
        fs::create_dir_all(&folder)?;
        for effect in effects::all(&pack.kit) {
            let path = folder.join(format!("{}.ogg", effect.role));
            ogg::write(&path, &[&effect.render(pack)], ogg::EFFECT_QUALITY)?;
        }
        for score in pack.scores {
            let path = folder.join(format!("music-{}.ogg", score.role));
            let [left, right] = score.render(pack);
            ogg::write(&path, &[&left, &right], ogg::MUSIC_QUALITY)?;
        }
        println!("{}", folder.display());
    }
    Ok(())
}
