//! Every theme pack, each with a picture drawn in it, and the chosen one's credits and controls.

mod card;
mod details;
mod edit_theme;
mod files;
mod new_theme;
mod params;

use card::{PackCard, PictureSpec, Preview};
use edit_theme::EditTheme;
use files::PackFiles;
pub use new_theme::NewTheme;
use serde_json::{Value, json};

use super::ThemePreview;
use crate::{
    engine::{
        scene::{Align, Rect},
        tasks::Task,
        theme::Source,
        ui::{Button, Form, Split, label},
    },
    play::screen::{Context, PackDetails, Request, Screen, ScreenEvent, Themes, page},
};

const COLUMNS: usize = 3;
const ROWS: usize = 2;
const PER_PAGE: usize = COLUMNS * ROWS;

#[derive(Clone)]
pub enum Action {
    Select(Source),
    Page(usize),
    /// Sets the chosen pack's parameter at this index to this value.
    Set(usize, f32),
    MoreSliders,
    New,
    Install,
    Edit,
    ShowFolder,
    Export,
    Update,
    /// Asks whether to remove the pack (`true`), or withdraws the question (`false`).
    AskToRemove(bool),
    Remove,
    Back,
}

#[derive(Default)]
pub struct Gallery {
    cards: Vec<PackCard>,
    /// The index of the card last pressed. Its pack is in use, unless it is loading or broken.
    chosen: usize,
    page: usize,
    slider_page: usize,
    is_asking_to_remove: bool,
    changes_seen: u32,
    files: PackFiles,
    previewer: Option<ThemePreview>,
    drawing: Task<(Option<ThemePreview>, Source, Preview)>,
}

/// Where the parts of the gallery go, in points.
struct Layout {
    /// The row that holds the ways to add a theme.
    additions: Rect,
    details: Rect,
    pager: Option<Rect>,
    cards: Vec<Rect>,
}

impl Gallery {
    fn layout(&self, cx: &Context) -> Layout {
        let mut area = page::body(cx);
        let additions = area.take_bottom(cx.viewport.pick(46.0, 42.0), page::GAP);
        let details = match cx.viewport.is_wide {
            true => area.take_right((area.width() * 0.35).min(440.0), 20.0),
            false => area.take_bottom((area.height() * 0.5).min(300.0), page::GAP),
        };
        let pager = (self.cards.len() > PER_PAGE).then(|| area.take_bottom(44.0, page::GAP));
        let cards = area.grid(COLUMNS, ROWS, cx.viewport.pick(14.0, 8.0));
        Layout { additions, details, pager, cards }
    }

    /// Lists the packs afresh, and turns to the one in use.
    fn follow(&mut self, themes: &mut Themes) {
        themes.list_again();
        let (mut former, mut chosen) = (std::mem::take(&mut self.cards), 0);
        for (index, source) in themes.packs.iter().enumerate() {
            let kept = former.extract_if(.., |card| card.details.source == *source).next();
            let mut card = kept.unwrap_or_else(|| PackCard::new(source.clone()));
            if *source == themes.current.source {
                (chosen, card.details) = (index, themes.current.clone());
                card.requested.take_if(|_| source.path().is_some());
            }
            self.cards.push(card);
        }
        self.choose(chosen);
        self.changes_seen = themes.changes;
    }

    fn choose(&mut self, index: usize) {
        if index != self.chosen {
            self.slider_page = 0;
        }
        (self.chosen, self.page, self.is_asking_to_remove) = (index, index / PER_PAGE, false);
    }

    fn chosen(&self) -> Option<&PackDetails> {
        self.cards.get(self.chosen).map(|card| &card.details)
    }

    /// Starts drawing the page's first outdated picture, unless a picture is being drawn already.
    fn draw_next(&mut self, cx: &Context) {
        if self.drawing.is_running() {
            return;
        }
        let size = card::picture_size(self.layout(cx).cards[0], cx);
        let spec: PictureSpec = (size, cx.words.language());
        let mut shown = self.cards.iter_mut().skip(self.page * PER_PAGE).take(PER_PAGE);
        let stale = shown.find(|card| card.requested != Some(spec));
        let Some(card) = stale.filter(|_| spec.0.min_element() > 0) else { return };
        card.requested = Some(spec);
        let (source, library) = (card.details.source.clone(), cx.themes.library.clone());
        let (previewer, crash_guard) = (self.previewer.take(), cx.themes.crash_guard.clone());
        let (games, settings) = (cx.games, cx.settings.clone());
        self.drawing = Task::spawn(move || {
            let previewer = previewer.or_else(|| ThemePreview::open(games).ok());
            let _marker = crash_guard.begin(&source, None);
            let preview = Preview::draw(&library, &source, &settings, previewer.as_ref(), spec);
            (previewer, source, preview)
        });
    }
}

/// Adds the buttons that make and install a theme, and where there is room, a word on other ways.
fn additions(mut row: Rect, cx: &Context, form: &mut Form<Action>) {
    let width = cx.viewport.pick(230.0, (row.width() - page::GAP) / 2.0);
    let new = Button::new(cx.words.get("theme-new"), Action::New).primary(true);
    form.button(form.key("new"), row.take_left(width, page::GAP), new);
    let install = Button::new(cx.words.get("theme-install"), Action::Install);
    form.button(form.key("install"), row.take_left(width, 20.0), install);
    if cx.viewport.is_wide {
        let advice = if cx.devices.window_features.file_drop {
            cx.words.get("themes-advice")
        } else {
            let folder = cx.store.folders().themes().display().to_string();
            cx.words.with("themes-advice-copy", [("folder", folder.into())])
        };
        form.text("advice", label(advice, 16.0).quiet().wrapped(Align::Centre), row);
    }
}

impl Drop for Gallery {
    /// Closes the previewer's device in a task, since that would take several frames.
    fn drop(&mut self) {
        let previewer = (self.previewer.take(), std::mem::take(&mut self.drawing));
        Task::spawn(move || drop(previewer));
    }
}

impl Screen for Gallery {
    type Action = Action;
    const NAME: &'static str = "gallery";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let layout = self.layout(cx);
        page::header(form, cx, cx.words.get("themes"), None, Action::Back);
        if let Some(row) = layout.pager {
            page::pager(form, row, self.page, self.cards.len().div_ceil(PER_PAGE), Action::Page);
        }
        for (index, place) in (self.page * PER_PAGE..self.cards.len()).zip(layout.cards) {
            self.card(index, place, cx, form);
        }
        self.details(layout.details, cx, form);
        additions(layout.additions, cx, form);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let chosen = self.chosen().map(|pack| pack.source.clone());
        match action {
            Action::Select(source) => {
                self.choose(
                    self.cards.iter().position(|it| it.details.source == source).unwrap_or(0),
                );
                cx.request(Request::SetTheme(source));
            }
            Action::Page(page) => {
                self.page = page;
                self.draw_next(cx);
            }
            Action::Set(index, value) => {
                let Some(pack) = self.chosen() else { return };
                let Some(param) = pack.params.get(index) else { return };
                cx.change(|settings| settings.params.set(&pack.values_key, &param.name, value));
            }
            Action::MoreSliders => self.slider_page += 1,
            Action::New => cx.open(NewTheme::default()),
            Action::Install => self.files.install(cx),
            Action::Edit => {
                let editor = self.chosen().and_then(|pack| EditTheme::new(pack, cx));
                editor.into_iter().for_each(|editor| cx.open(editor));
            }
            Action::ShowFolder => chosen.iter().for_each(|it| self.files.show_folder(it)),
            Action::Export => chosen.into_iter().for_each(|it| self.files.export(it, cx)),
            Action::Update => {
                chosen.into_iter().for_each(|it| cx.request(Request::UpdateTheme(it)))
            }
            Action::AskToRemove(is_asking) => self.is_asking_to_remove = is_asking,
            Action::Remove => {
                self.is_asking_to_remove = false;
                chosen.into_iter().for_each(|it| cx.request(Request::RemoveTheme(it)));
            }
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => self.follow(&mut cx.themes),
            ScreenEvent::WorkDone if self.changes_seen != cx.themes.changes => {
                self.follow(&mut cx.themes)
            }
            ScreenEvent::WorkDone | ScreenEvent::Resized => {}
            _ => return,
        }
        self.files.follow_up(cx);
        if let Some((previewer, source, preview)) = self.drawing.take() {
            self.previewer = previewer;
            if let Some(card) = self.cards.iter_mut().find(|it| it.details.source == source) {
                card.show(preview, source == cx.themes.current.source);
            }
        }
        self.draw_next(cx);
    }

    fn report(&self, cx: &Context) -> Value {
        let credits = self.chosen().map(|pack| details::credits(pack, &cx.words));
        json!({ "credits": credits })
    }
}
