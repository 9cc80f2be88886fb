//! What `theme check` warns of in a pack that works: text that cannot be read, and missing fonts.
//!
//! It needs no GPU, so it judges by the pack's colours. It says nothing where a shader or a sprite
//! decides what lies behind the text.

use glam::{Vec3, Vec4};

use super::{CompiledTheme, FontLibrary};
use crate::engine::{
    scene::{Art, Color, Paint, Role},
    theme::{Palette, Problem, Shader},
};

/// WCAG 2 asks for this contrast even in large text.
const LEAST_CONTRAST: f32 = 3.0;

/// Each colour of text in the interface, with the colours beneath it from the top down.
const INTERFACE: [(&[Paint], &[Paint]); 15] = {
    use Paint as P;
    let text: &[P] = &[P::Text, P::TextQuiet, P::Accent];
    [
        (text, &[P::Panel]),
        (text, &[P::Dialog]),
        (text, &[P::Bay]),
        (text, &[P::LitBay]),
        (text, &[P::Machine]),
        (text, &[P::Silk]),
        (text, &[P::SecondSilk]),
        (text, &[P::ThirdSilk]),
        (text, &[P::FourthSilk]),
        (text, &[P::FifthSilk]),
        (text, &[P::SixthSilk]),
        (&[P::Warning], &[P::Panel]),
        (&[P::OnAccent], &[P::Accent]),
        (&[P::KeyInk], &[P::Key, P::Panel]),
        (&[P::SlipInk, P::SlipAccent], &[P::Slip]),
    ]
};

impl CompiledTheme {
    /// `inherited` is the palette of the nearest built-in pack. Colours that are faint there too are
    /// known to be made readable by that pack's material.
    pub fn advice(&self, inherited: &Palette, fonts: &FontLibrary) -> Vec<Problem> {
        let (font, file) = (&self.theme.font, &self.theme.manifest_file);
        let mut causes = self.faint_text(inherited);
        let general = causes.clone();
        for (game, restyled) in self.by_game() {
            let own = restyled.faint_text(inherited).into_iter().filter(|it| !general.contains(it));
            causes.extend(own.map(|cause| format!("in {game}, {cause}")));
        }
        let missing = font.needed.iter().filter(|(family, _)| !fonts.offers(family, font));
        let missing = missing.map(|(_, warning)| warning.clone());
        causes.iter().map(|cause| Problem::new(file, cause)).chain(missing).collect()
    }

    fn faint_text(&self, inherited: &Palette) -> Vec<String> {
        let (theme, colors) = (&self.theme, &self.theme.colors);
        let mut found = Vec::new();
        let mut judge = |inks: &[Paint], name: &str, behind: Vec3| {
            let ratios = inks.iter().map(|&ink| (ink, contrast(colors.get(ink), behind)));
            let faint = Vec::from_iter(ratios.filter(|it| it.1 < LEAST_CONTRAST));
            let Some(least) = faint.iter().map(|it| it.1).reduce(f32::min) else { return };
            let names = Vec::from_iter(faint.iter().map(|it| format!("`{}`", it.0.name())));
            found.push(format!(
                "text in {} cannot be read on {name}: the contrast is {least:.1}:1, and should be 4.5:1",
                names.join(", ")
            ));
        };
        for (name, color) in self.ground_colors() {
            judge(INTERFACE[0].0, &name, color * (1.0 - theme.ground.dim));
        }
        let has_known_material =
            theme.shaders[Shader::Material].as_ref().is_some_and(|it| it.file.is_built_in());
        let of_games = theme.roles.games.iter().flat_map(|(_, game)| game.inks_on_faces);
        let pieces = of_games.chain(&[[Paint::TileInk, Paint::Tile]]);
        // Clear ink is how a pack hides the lettering on pieces.
        let pieces = pieces.filter(|[ink, _]| has_known_material && colors.get(*ink).0[3] > 0);
        for (inks, layers) in INTERFACE.into_iter().chain(pieces.map(|pair| pair.split_at(1))) {
            let is_sound = |ink: &Paint| {
                contrast(inherited.get(*ink), flattened(layers, inherited)) >= LEAST_CONTRAST
            };
            let name = layers[0].name();
            if theme.sprites.find(Art::new(name), None, None).is_none() {
                let inks = Vec::from_iter(inks.iter().copied().filter(is_sound));
                judge(&inks, &format!("`{name}`"), flattened(layers, colors));
            }
        }
        found
    }

    /// Returns the colours that the ground is known to show behind bare text, each with a name.
    fn ground_colors(&self) -> Vec<(String, Vec3)> {
        let theme = &self.theme;
        match (&theme.ground.image, &theme.shaders[Shader::Background]) {
            _ if self.backs_text() => Vec::new(),
            (Some(image), _) => {
                let mean = image::imageops::thumbnail(&*image.pixels, 1, 1)[(0, 0)];
                vec![("the ground's picture".into(), over(Color(mean.0), Vec3::ZERO))]
            }
            (None, Some(shader)) => {
                let code = shader.file.text().unwrap_or_default();
                let shown = [
                    (Paint::Ground, "palette.ground."),
                    (Paint::GroundDeep, "palette.ground_deep"),
                ];
                let shown = shown.into_iter().filter(|(_, field)| code.contains(field));
                let color = |paint| over(theme.colors.get(paint), Vec3::ZERO);
                shown.map(|(paint, _)| (format!("`{}`", paint.name()), color(paint))).collect()
            }
            (None, None) => Vec::new(),
        }
    }
}

/// Returns the colour that shows when the layers, listed from the top down, lie on the ground.
fn flattened(layers: &[Paint], colors: &Palette) -> Vec3 {
    let upwards = [&Paint::Ground].into_iter().chain(layers.iter().rev());
    upwards.fold(Vec3::ZERO, |beneath, &paint| over(colors.get(paint), beneath))
}

fn over(color: Color, beneath: Vec3) -> Vec3 {
    let color = Vec4::from(color.to_floats());
    beneath.lerp(color.truncate(), color.w)
}

fn contrast(ink: Color, behind: Vec3) -> f32 {
    let opaque =
        |color: Vec3| Color(color.extend(1.0).to_array().map(|it| (it * 255.0).round() as u8));
    opaque(over(ink, behind)).contrast(opaque(behind))
}
