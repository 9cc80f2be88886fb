//! Every theme pack, each with a picture drawn in it.

use std::cell::Cell;

use glam::UVec2;

use super::ThemePreview;
use crate::{
    engine::{
        locale::Language,
        render::CompiledTheme,
        scene::{Align, Corner, Figure, Motion, Node, Outline, Paint, Property, Rect, Transition},
        tasks::Task,
        theme::{Library, Source},
        ui::{Form, Split, label},
    },
    play::screen::{Context, Request, Screen, ScreenEvent, Themes, page, title_of},
};

const PER_PAGE: usize = 3;

#[derive(Clone)]
pub enum Action {
    Select(Source),
    Page(usize),
    Back,
}

/// What a picture is drawn for: a size in pixels, and a language.
type PictureSpec = (UVec2, Language);

enum Preview {
    /// With no graphics adapter there is a name but no picture.
    Usable {
        name: String,
        picture: Option<Figure>,
    },
    Broken,
}

struct PackCard {
    source: Source,
    preview: Option<Preview>,
    requested: Option<PictureSpec>,
}

#[derive(Default)]
pub struct Gallery {
    cards: Vec<PackCard>,
    page: usize,
    changes_seen: u32,
    /// The room that the layout has for a picture.
    picture_size: Cell<UVec2>,
    previewer: Option<ThemePreview>,
    drawing: Task<(Option<ThemePreview>, Source, Preview)>,
}

impl Gallery {
    /// Lists the packs afresh, and turns to the one in use.
    fn follow(&mut self, themes: &Themes) {
        let mut sources = themes.library.list();
        sources.extend(themes.current.clone().filter(|source| !sources.contains(source)));
        let mut former = std::mem::take(&mut self.cards);
        for (index, source) in sources.into_iter().enumerate() {
            let kept = former.extract_if(.., |card| card.source == source).next();
            let mut card = kept.unwrap_or(PackCard { source, preview: None, requested: None });
            if Some(&card.source) == themes.current.as_ref() {
                self.page = index / PER_PAGE;
                card.requested.take_if(|_| card.source.path().is_some());
            }
            self.cards.push(card);
        }
        self.changes_seen = themes.changes;
    }

    fn draw_next(&mut self, cx: &Context) {
        let spec = (self.picture_size.get(), cx.words.language());
        let mut shown = self.cards.iter_mut().skip(self.page * PER_PAGE).take(PER_PAGE);
        let stale = shown.find(|card| card.requested != Some(spec));
        let Some(card) = stale.filter(|_| spec.0.min_element() > 0) else { return };
        card.requested = Some(spec);
        let (source, library) = (card.source.clone(), cx.themes.library.clone());
        let (previewer, crash_guard) = (self.previewer.take(), cx.themes.crash_guard.clone());
        let games = cx.games;
        self.drawing = Task::spawn(move || {
            let previewer = previewer.or_else(|| ThemePreview::open(games).ok());
            let _marker = crash_guard.begin(&source, None);
            let preview = preview(&library, &source, previewer.as_ref(), spec);
            (previewer, source, preview.unwrap_or(Preview::Broken))
        });
    }

    fn card(&self, index: usize, rect: Rect, cx: &Context, form: &mut Form<Action>) {
        let (PackCard { source, preview, .. }, words) = (&self.cards[index], &cx.words);
        let (key, is_current) =
            (form.key("pack").at(index), Some(source) == cx.themes.current.as_ref());
        let mut frame = Rect::sized(rect.size()).grown(-cx.viewport.pick(14.0, 10.0));
        let mut caption = frame.take_bottom(cx.viewport.pick(48.0, 32.0), 6.0).inset(6.0, 0.0);
        self.picture_size.set((frame.size() * cx.viewport.unit).round().as_uvec2());

        let blank = Figure::new([Outline::Box(frame, Corner::SHARP).fill(Paint::Keycap)]);
        let mut parts = vec![Node::figure(key.part("blank"), blank)];
        let mut name = source.id();
        match preview {
            Some(Preview::Usable { name: own, picture }) => {
                name.clone_from(own);
                parts.extend(picture.clone().map(|picture| {
                    // It is measured in pixels, and is stretched only until it is drawn anew.
                    let (drawn, unit) = (picture.bounds().size(), cx.viewport.unit);
                    let stretch = self.picture_size.get().as_vec2() / drawn;
                    Node::figure(key.part("picture"), picture)
                        .at(frame.min)
                        .unit(unit.recip())
                        .posed(Property::Scale, stretch)
                        .snapped()
                        .transition(Transition::fade(Motion::Fade))
                }));
            }
            Some(Preview::Broken) => {
                let text = label(words.get("theme-broken"), 17.0).centred().wrapped(Align::Centre);
                parts.push(text.node(key.part("broken"), frame.grown(-20.0)));
            }
            None => {}
        }
        let status = match source {
            _ if is_current => label(words.get("theme-in-use"), 16.0).bold().accent(),
            Source::BuiltIn(_) => label(words.get("theme-built-in"), 16.0).quiet(),
            Source::Path(_) if name != source.id() => label(source.id(), 16.0).quiet(),
            Source::Path(_) => label(words.get("theme-installed"), 16.0).quiet(),
        };
        parts.push(status.right().node(key.part("status"), caption.take_right(110.0, 8.0)));
        let name = title_of(source, &name, words);
        let title = label(name.clone(), cx.viewport.pick(28.0, 22.0)).heavy();
        parts.push(title.node(key.part("name"), caption));
        form.card(key, rect, name, Action::Select(source.clone()), parts);
        if is_current || form.first_focus.is_none() {
            form.first_focus = Some(key);
        }
    }
}

fn preview(
    library: &Library,
    source: &Source,
    previewer: Option<&ThemePreview>,
    (size, language): PictureSpec,
) -> Option<Preview> {
    let mut problems = Vec::new();
    let theme = library.load(source, &mut problems).filter(|_| problems.is_empty())?;
    let (name, compiled) = (theme.name.clone(), CompiledTheme::check(theme).ok()?);
    let picture = previewer
        .map(|previewer| previewer.thumbnail(compiled, size, language))
        .transpose()
        .ok()?;
    Some(Preview::Usable { name, picture: picture.map(Figure::photo) })
}

impl Screen for Gallery {
    type Action = Action;
    const NAME: &'static str = "gallery";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let advice = if cx.window_features.file_drop {
            cx.words.get("themes-advice")
        } else {
            let folder = cx.folders.themes().display().to_string();
            cx.words.with("themes-advice-copy", [("folder", folder.into())])
        };
        let title = cx.words.get("themes");
        let mut area = page::header(form, cx, title, None, Action::Back);
        let advice = label(advice, 16.0).quiet().centred();
        form.text("advice", advice, area.take_bottom(26.0, cx.viewport.pick(16.0, 8.0)));
        let pages = self.cards.len().div_ceil(PER_PAGE);
        if pages > 1 {
            page::pager(form, area.take_bottom(44.0, page::GAP), self.page, pages, Action::Page);
        }
        let places = cx.viewport.pick(area.grid(PER_PAGE, 1, 20.0), area.grid(1, PER_PAGE, 10.0));
        for (index, place) in (self.page * PER_PAGE..self.cards.len()).zip(places) {
            self.card(index, place, cx, form);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Select(source) => cx.requests.push(Request::SetTheme(source)),
            Action::Page(page) => self.page = page,
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if matches!(event, ScreenEvent::Shown(_)) {
            self.follow(&cx.themes);
        }
    }

    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        if self.changes_seen != cx.themes.changes {
            self.follow(&cx.themes);
        }
        loop {
            if !self.drawing.is_running() {
                self.draw_next(cx);
            }
            if !self.drawing.poll(wait) {
                return self.drawing.is_running();
            }
            if let Some((previewer, source, preview)) = std::mem::take(&mut self.drawing).finish() {
                self.previewer = previewer;
                if let Some(card) = self.cards.iter_mut().find(|it| it.source == source) {
                    card.preview = Some(preview);
                }
            }
        }
    }
}
