//! Draws samples of a theme with no window, on a device of its own.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use glam::{UVec2, vec2};
use image::RgbaImage;

use crate::{
    engine::{
        locale::{Language, Localizer, Writing},
        render::{CompiledTheme, FontLibrary, FrameParams, Gpu, Quality, Renderer},
        scene::{Key, Node, Rect, Scene},
        timeline::Timeline,
        ui::{Button, Focus, Form, KeyName, Split, label},
    },
    play::{Catalog, GameDef},
};

pub struct ThemePreview {
    games: Catalog,
    pub gpu: Gpu,
    fonts: FontLibrary,
    /// The quality to draw at. It starts as the one that suits the adapter.
    pub quality: Quality,
}

impl ThemePreview {
    pub fn open(games: Catalog) -> anyhow::Result<Self> {
        let gpu = Gpu::offscreen()?;
        Ok(Self { games, quality: Quality::suiting(&gpu), gpu, fonts: FontLibrary::scan() })
    }

    /// Draws the games' boards and some of the interface.
    pub fn overview(
        &self,
        compiled: CompiledTheme,
        size: UVec2,
        language: Language,
    ) -> anyhow::Result<RgbaImage> {
        let words = self.fonts.words_in(language);
        let unit = (size.as_vec2() / vec2(1200.0, 800.0)).min_element();
        let cells = Rect::sized(size.as_vec2() / unit).grown(-32.0).grid(3, 2, 32.0);
        let mut nodes = boards(self.games.iter(), &cells[1..], unit, &words);

        let focus = Focus::default();
        let mut form = Form::new(Key::new("sample"), &focus, &words);
        let mut area = cells[0].inset(16.0, 8.0);
        form.text(
            "name",
            label(compiled.theme.name.clone(), 56.0).heavy(),
            area.take_top(80.0, 0.0),
        );
        form.text("app", label(words.get("app-name"), 20.0).quiet(), area.take_top(30.0, 26.0));
        let buttons = [
            Button::new(words.get("continue"), ()).primary(true),
            Button::new(words.get("back"), ()).shortcut(KeyName::Escape),
        ];
        for (index, button) in buttons.into_iter().enumerate() {
            form.button(form.key("button").at(index), area.take_top(54.0, 12.0), button);
        }
        let volume = words.get("setting-music");
        form.slider(form.key("slider"), area.take_top(54.0, 0.0), volume, 0.6, drop);
        nodes.append(&mut form.nodes);
        self.draw(Arc::new(compiled), nodes, unit, size, words.writing())
    }

    /// Draws as many boards as suit a small picture of this shape.
    pub fn thumbnail(
        &self,
        compiled: CompiledTheme,
        size: UVec2,
        language: Language,
    ) -> anyhow::Result<RgbaImage> {
        let words = self.fonts.words_in(language);
        let (gap, aspect) = (size.min_element() as f32 * 0.06, size.x as f32 / size.y as f32);
        let (columns, rows) = if aspect < 1.1 { (2, 2) } else { ((aspect as usize + 1).min(4), 1) };
        let cells = Rect::sized(size.as_vec2()).grown(-gap * 1.2).grid(columns, rows, gap);
        self.draw(
            Arc::new(compiled),
            boards(self.games.by_preview_rank(), &cells, 1.0, &words),
            1.0,
            size,
            words.writing(),
        )
    }

    pub(super) fn draw(
        &self,
        compiled: Arc<CompiledTheme>,
        nodes: Vec<Node>,
        unit: f32,
        size: UVec2,
        writing: Writing,
    ) -> anyhow::Result<RgbaImage> {
        let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
        timeline
            .follow(vec![Node::group(Key::new("overview")).unit(unit).children(nodes)], &mut scene);
        timeline.advance(Duration::from_secs(1), &mut scene, &mut Vec::new());
        let simulates = compiled.simulates(self.quality);
        let mut renderer = Renderer::new(self.gpu.clone(), self.fonts.clone(), compiled)
            .map_err(|problem| anyhow!("{problem}"))?;
        let (pointer, quality) = (size.as_vec2() / 2.0, self.quality);
        let params = FrameParams { size, pointer, quality, writing, ..FrameParams::default() };
        let params = if simulates { params.warmed_up() } else { params };
        Ok(renderer.capture(&mut scene, &params)?)
    }
}

fn boards<'a>(
    games: impl Iterator<Item = &'a GameDef>,
    cells: &[Rect],
    unit: f32,
    words: &Localizer,
) -> Vec<Node> {
    let board = |(index, (game, cell)): (usize, (&GameDef, &Rect))| {
        let thumbnail = (game.thumbnail)(&(game.poster)(), words).ok()?;
        Some(thumbnail.node(Key::new("board").at(index), *cell, unit))
    };
    games.zip(cells).enumerate().filter_map(board).collect()
}
