//! Reads and draws SVG pictures, plain or gzipped.

mod css;
mod effort;
mod metadata;

use std::{
    io::Read,
    sync::{LazyLock, Mutex, mpsc},
    thread,
    time::Duration,
};

use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, FontdbResolver, fontdb::Database},
};

pub use self::metadata::without_metadata;
use crate::engine::{
    scene::{Color, Rect},
    theme::{Asset, Problem},
};

const GZIP_SIGNATURE: &[u8] = &[0x1f, 0x8b];
const LARGEST: usize = 512 << 10;
/// The time allowed to read an SVG and draw it small. This catches what [`effort`] misses.
const LONGEST_TRIAL: Duration = Duration::from_secs(5);
/// Enough stack to read the deepest SVG far enough to refuse it. Only the part used takes memory.
const TRIAL_STACK: usize = 256 << 20;
const TRIAL_SIZE: UVec2 = UVec2::splat(64);

/// The fonts for text in SVGs, which are looked for when an SVG first has text.
static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(fonts));

pub struct Svg {
    text: String,
    pub(super) size: Vec2,
    pub(super) warnings: Vec<String>,
}

impl Svg {
    pub(super) fn read(file: &Asset) -> Result<Self, Problem> {
        if file.is_built_in() {
            return Ok(Self::parse(file)?.0);
        }
        let (done, result) = mpsc::channel();
        let tried = file.clone();
        let trial = thread::Builder::new().stack_size(TRIAL_STACK);
        trial
            .spawn(move || done.send(Self::try_out(&tried)).is_ok())
            .map_err(|it| file.problem(it))?;
        result.recv_timeout(LONGEST_TRIAL).unwrap_or_else(|error| match error {
            mpsc::RecvTimeoutError::Timeout => {
                let limit = LONGEST_TRIAL.as_secs();
                Err(file.problem(format!("the SVG takes more than {limit} s to draw; use a PNG")))
            }
            mpsc::RecvTimeoutError::Disconnected => Err(file.problem("the SVG cannot be drawn")),
        })
    }

    fn try_out(file: &Asset) -> Result<Self, Problem> {
        let (svg, tree) = Self::parse(file)?;
        effort::check_drawing(&tree).map_err(|cause| file.problem(cause))?;
        render(&tree, Rect::sized(svg.size), TRIAL_SIZE);
        Ok(svg)
    }

    fn parse(file: &Asset) -> Result<(Self, usvg::Tree), Problem> {
        let (text, mut warnings) = css::simplified(&unzipped(file)?.text()?, 2 * LARGEST);
        effort::check_copies(&text).map_err(|cause| file.problem(cause))?;
        let tree =
            tree_of(&text, Color::default(), &mut warnings).map_err(|error| match error {
                usvg::Error::ParsingFailed(error) => {
                    file.problem(&error).at_line(error.pos().row as usize)
                }
                error => file.problem(error),
            })?;
        warnings.dedup();
        let size = vec2(tree.size().width(), tree.size().height());
        Ok((Self { text, size, warnings }, tree))
    }

    pub(super) fn draw(&self, part: Rect, size: UVec2, current_color: Color) -> Option<RgbaImage> {
        render(&tree_of(&self.text, current_color, &mut Vec::new()).ok()?, part, size)
    }
}

fn render(tree: &usvg::Tree, part: Rect, size: UVec2) -> Option<RgbaImage> {
    let (mut pixmap, scale) = (Pixmap::new(size.x, size.y)?, size.as_vec2() / part.size());
    let stretch = Transform::from_scale(scale.x, scale.y).pre_translate(-part.min.x, -part.min.y);
    resvg::render(tree, stretch, &mut pixmap.as_mut());
    RgbaImage::from_raw(size.x, size.y, pixmap.take())
}

fn unzipped(file: &Asset) -> Result<Asset, Problem> {
    let mut plain = file.clone();
    if file.as_ref().starts_with(GZIP_SIGNATURE) {
        let mut bytes = Vec::new();
        let read = flate2::read::GzDecoder::new(file.as_ref())
            .take(LARGEST as u64 + 1)
            .read_to_end(&mut bytes);
        read.map_err(|error| file.problem(format!("this is not a readable SVGZ ({error})")))?;
        plain = Asset::loaded(&file.file, bytes);
    }
    if plain.as_ref().len() > LARGEST {
        return Err(file.problem(format!("the SVG is over the limit of {} KiB", LARGEST >> 10)));
    }
    Ok(plain)
}

fn tree_of(
    text: &str,
    Color([red, green, blue, _]): Color,
    warnings: &mut Vec<String>,
) -> Result<usvg::Tree, usvg::Error> {
    let style_sheet = Some(format!("svg {{ color: rgb({red}, {green}, {blue}) }}"));
    let options = usvg::Options { style_sheet, ..Default::default() };
    let warnings = Mutex::new(warnings);
    let mut resolvers = usvg::Resolvers { font: &*FONTS, ..Default::default() };
    resolvers.image_href.resolve_string = Box::new(|link, _, _| {
        let link: String = link.chars().take(60).collect();
        let warning =
            format!("`{link}` is left out: an SVG may embed a picture, but not link to one");
        warnings.lock().ok()?.push(warning);
        None
    });
    usvg::Tree::from_str(text, &options, &resolvers)
}

/// Loads the system's fonts. Text whose family is missing falls back on `serif`, which must exist.
fn fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    crate::engine::theme::portable_fonts().into_iter().for_each(|it| fonts.load_fonts_dir(it));
    fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
    let first_of = |families: &[&'static str]| {
        let is_there = |family: &&str| {
            fonts.faces().any(|face| face.families.iter().any(|(name, _)| name == family))
        };
        families.iter().copied().find(is_there)
    };
    let sans = first_of(&["Arial", "Noto Sans", "DejaVu Sans", "M PLUS 2"]).unwrap_or("Ubuntu");
    let serif = first_of(&["Times New Roman", "Noto Serif", "DejaVu Serif"]).unwrap_or(sans);
    let mono = first_of(&["Courier New", "Noto Sans Mono", "DejaVu Sans Mono"]).unwrap_or(sans);
    fonts.set_sans_serif_family(sans);
    fonts.set_serif_family(serif);
    fonts.set_monospace_family(mono);
    fonts
}
