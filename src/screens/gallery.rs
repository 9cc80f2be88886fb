//! Every theme pack, each with a picture drawn in it.

use std::cell::Cell;

use glam::UVec2;

use super::{Answer, Context, Request, Screen, ThemePreview, page};
use crate::engine::{
    locale::{Language, Localizer},
    render::{CompiledTheme, CrashGuard},
    scene::{Align, Corner, Figure, Motion, Node, Outline, Paint, Property, Rect, Transition},
    tasks::Task,
    theme::{Library, Source, Theme},
    ui::{Form, Split, label},
};

const PER_PAGE: usize = 3;

/// What screens know of themes.
pub struct Themes {
    library: Library,
    trials: CrashGuard,
    worn: Option<Source>,
    worn_name: String,
    /// How often a theme has been put on, which an edit does too.
    changes: u32,
}

impl Themes {
    pub fn new(library: Library, trials: CrashGuard) -> Self {
        Self { library, trials, worn: None, worn_name: String::new(), changes: 0 }
    }

    pub fn worn_title(&self, words: &Localizer) -> String {
        self.worn.as_ref().map(|worn| title_of(worn, &self.worn_name, words)).unwrap_or_default()
    }

    pub fn wear(&mut self, theme: &Theme) {
        (self.worn, self.worn_name) = (Some(theme.source().clone()), theme.name.clone());
        self.changes += 1;
    }
}

/// Only the built-in packs' names are translated.
fn title_of(pack: &Source, own_name: &str, words: &Localizer) -> String {
    match pack {
        Source::BuiltIn(id) => words.get(&format!("theme-name-{id}")),
        Source::Path(_) => own_name.to_owned(),
    }
}

#[derive(Clone)]
pub enum Action {
    Wear(Source),
    Page(usize),
    Back,
}

/// What a picture is drawn for: a size in pixels, and a language.
type Order = (UVec2, Language);

enum Preview {
    /// With no graphics adapter there is a name but no picture.
    Sound {
        name: String,
        picture: Option<Figure>,
    },
    Broken,
}

struct Exhibit {
    source: Source,
    preview: Option<Preview>,
    ordered: Option<Order>,
}

#[derive(Default)]
pub struct Gallery {
    exhibits: Vec<Exhibit>,
    page: usize,
    changes_seen: u32,
    /// The room that the layout has for a picture.
    picture_size: Cell<UVec2>,
    showroom: Option<ThemePreview>,
    drawing: Task<(Option<ThemePreview>, Source, Preview)>,
}

impl Gallery {
    /// Lists the packs afresh, and turns to the one in use.
    fn follow(&mut self, themes: &Themes) {
        let mut sources = themes.library.list();
        sources.extend(themes.worn.clone().filter(|worn| !sources.contains(worn)));
        let mut former = std::mem::take(&mut self.exhibits);
        for (index, source) in sources.into_iter().enumerate() {
            let kept = former.extract_if(.., |exhibit| exhibit.source == source).next();
            let mut exhibit = kept.unwrap_or(Exhibit { source, preview: None, ordered: None });
            if Some(&exhibit.source) == themes.worn.as_ref() {
                self.page = index / PER_PAGE;
                exhibit.ordered.take_if(|_| exhibit.source.path().is_some());
            }
            self.exhibits.push(exhibit);
        }
        self.changes_seen = themes.changes;
    }

    fn order_next(&mut self, cx: &Context) {
        let order = (self.picture_size.get(), cx.words.language());
        let mut shown = self.exhibits.iter_mut().skip(self.page * PER_PAGE).take(PER_PAGE);
        let stale = shown.find(|exhibit| exhibit.ordered != Some(order));
        let Some(exhibit) = stale.filter(|_| order.0.min_element() > 0) else { return };
        exhibit.ordered = Some(order);
        let (source, library) = (exhibit.source.clone(), cx.themes.library.clone());
        let (showroom, trials) = (self.showroom.take(), cx.themes.trials.clone());
        self.drawing = Task::spawn(move || {
            let showroom = showroom.or_else(|| ThemePreview::open().ok());
            let _trial = trials.begin(&source, None);
            let preview = preview(&library, &source, showroom.as_ref(), order);
            (showroom, source, preview.unwrap_or(Preview::Broken))
        });
    }

    fn card(&self, index: usize, rect: Rect, cx: &Context, form: &mut Form<Action>) {
        let (Exhibit { source, preview, .. }, words) = (&self.exhibits[index], &cx.words);
        let (key, is_worn) = (form.key("pack").at(index), Some(source) == cx.themes.worn.as_ref());
        let mut frame = Rect::sized(rect.size()).grown(-cx.viewport.pick(14.0, 10.0));
        let mut caption = frame.take_bottom(cx.viewport.pick(48.0, 32.0), 6.0).inset(6.0, 0.0);
        self.picture_size.set((frame.size() * cx.viewport.unit).round().as_uvec2());

        let blank = Figure::new([Outline::Box(frame, Corner::SHARP).fill(Paint::Keycap)]);
        let mut parts = vec![Node::figure(key.part("blank"), blank)];
        let mut name = source.id();
        match preview {
            Some(Preview::Sound { name: own, picture }) => {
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
            _ if is_worn => label(words.get("theme-worn"), 16.0).bold().accent(),
            Source::BuiltIn(_) => label(words.get("theme-built-in"), 16.0).quiet(),
            Source::Path(_) if name != source.id() => label(source.id(), 16.0).quiet(),
            Source::Path(_) => label(words.get("theme-installed"), 16.0).quiet(),
        };
        parts.push(status.right().node(key.part("status"), caption.take_right(110.0, 8.0)));
        let name = title_of(source, &name, words);
        let title = label(name.clone(), cx.viewport.pick(28.0, 22.0)).heavy();
        parts.push(title.node(key.part("name"), caption));
        form.card(key, rect, name, Action::Wear(source.clone()), parts);
        if is_worn || form.first_focus.is_none() {
            form.first_focus = Some(key);
        }
    }
}

fn preview(
    library: &Library,
    source: &Source,
    showroom: Option<&ThemePreview>,
    (size, language): Order,
) -> Option<Preview> {
    let mut problems = Vec::new();
    let theme = library.load(source, &mut problems).filter(|_| problems.is_empty())?;
    let (name, look) = (theme.name.clone(), CompiledTheme::check(theme).ok()?);
    let picture =
        showroom.map(|showroom| showroom.glimpse(look, size, language)).transpose().ok()?;
    Some(Preview::Sound { name, picture: picture.map(Figure::photo) })
}

impl Screen for Gallery {
    type Action = Action;
    const NAME: &'static str = "gallery";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (title, advice) = (cx.words.get("themes"), cx.words.get("themes-advice"));
        let mut area = page::header(form, cx, title, None, Action::Back);
        let advice = label(advice, 16.0).quiet().centred();
        form.text("advice", advice, area.take_bottom(26.0, cx.viewport.pick(16.0, 8.0)));
        let pages = self.exhibits.len().div_ceil(PER_PAGE);
        if pages > 1 {
            page::pager(form, area.take_bottom(44.0, page::GAP), self.page, pages, Action::Page);
        }
        let places = cx.viewport.pick(area.grid(PER_PAGE, 1, 20.0), area.grid(1, PER_PAGE, 10.0));
        for (index, place) in (self.page * PER_PAGE..self.exhibits.len()).zip(places) {
            self.card(index, place, cx, form);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Wear(source) => cx.requests.push(Request::Wear(source)),
            Action::Page(page) => self.page = page,
            Action::Back => cx.back(),
        }
    }

    fn resume(&mut self, _: Option<Answer>, cx: &mut Context) {
        self.follow(&cx.themes);
    }

    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        if self.changes_seen != cx.themes.changes {
            self.follow(&cx.themes);
        }
        loop {
            if !self.drawing.is_running() {
                self.order_next(cx);
            }
            if !self.drawing.poll(wait) {
                return self.drawing.is_running();
            }
            if let Some((showroom, source, preview)) = std::mem::take(&mut self.drawing).finish() {
                self.showroom = showroom;
                if let Some(exhibit) = self.exhibits.iter_mut().find(|it| it.source == source) {
                    exhibit.preview = Some(preview);
                }
            }
        }
    }
}
