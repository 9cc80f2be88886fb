//! One pack's card, and the picture on it.

use glam::UVec2;

use super::{Action, Gallery, details::status};
use crate::{
    engine::{
        locale::Language,
        render::CompiledTheme,
        scene::{Align, Corner, Figure, Motion, Node, Outline, Paint, Property, Rect, Transition},
        theme::{Library, Source},
        ui::{Form, Split, label},
    },
    play::screen::{Context, PackDetails},
    screens::ThemePreview,
    store::Settings,
};

/// The size in pixels and the language in which a picture is drawn.
pub type PictureSpec = (UVec2, Language);

pub enum Preview {
    /// The pack works. Its picture is `None` if there is no graphics adapter.
    Usable(Box<PackDetails>, Option<Figure>),
    Broken,
}

pub struct PackCard {
    pub details: PackDetails,
    pub is_broken: bool,
    picture: Option<Figure>,
    pub requested: Option<PictureSpec>,
}

impl Preview {
    pub fn draw(
        library: &Library,
        source: &Source,
        settings: &Settings,
        previewer: Option<&ThemePreview>,
        (size, language): PictureSpec,
    ) -> Self {
        let usable = || {
            let mut problems = Vec::new();
            let mut theme = library.load(source, &mut problems).filter(|_| problems.is_empty())?;
            let details = PackDetails::of(&theme);
            // The picture shows the pack with the player's slider values.
            for (param, value) in theme.params.iter_mut().zip(details.values(settings)) {
                param.default = value;
            }
            let compiled = CompiledTheme::check(theme).ok()?;
            let picture = previewer.map(|previewer| previewer.thumbnail(compiled, size, language));
            Some(Self::Usable(Box::new(details), picture.transpose().ok()?.map(Figure::photo)))
        };
        usable().unwrap_or(Self::Broken)
    }
}

impl PackCard {
    pub fn new(source: Source) -> Self {
        Self {
            details: PackDetails::unread(source),
            is_broken: false,
            picture: None,
            requested: None,
        }
    }

    /// Shows a finished preview. The theme in use keeps the details that it was loaded with.
    pub fn show(&mut self, preview: Preview, is_in_use: bool) {
        (self.is_broken, self.picture) = (matches!(preview, Preview::Broken), None);
        if let Preview::Usable(details, picture) = preview {
            self.picture = picture;
            if !is_in_use {
                self.details = *details;
            }
        }
    }
}

/// Returns the places of the picture and the caption within a card.
fn divide(card: Rect, cx: &Context) -> (Rect, Rect) {
    let mut frame = Rect::sized(card.size()).grown(-cx.viewport.pick(10.0, 7.0));
    let caption = frame.take_bottom(cx.viewport.pick(46.0, 38.0), 5.0).inset(4.0, 0.0);
    (frame, caption)
}

/// Returns the size of a card's picture in pixels.
pub fn picture_size(card: Rect, cx: &Context) -> UVec2 {
    (divide(card, cx).0.size() * cx.viewport.unit).round().as_uvec2()
}

impl Gallery {
    pub(super) fn card(&self, index: usize, rect: Rect, cx: &Context, form: &mut Form<Action>) {
        let (card, words) = (&self.cards[index], &cx.words);
        let (key, pack) = (form.key("pack").at(index), &card.details);
        let is_current = pack.source == cx.themes.current.source;
        let (frame, mut caption) = divide(rect, cx);

        let blank = Figure::new([Outline::Box(frame, Corner::SHARP).fill(Paint::Keycap)]);
        let mut parts = vec![Node::figure(key.part("blank"), blank)];
        parts.extend(card.picture.clone().map(|picture| {
            // The picture is measured in pixels. After a resize it is stretched until it is
            // redrawn.
            let stretch = picture_size(rect, cx).as_vec2() / picture.bounds().size();
            Node::figure(key.part("picture"), picture)
                .at(frame.min)
                .unit(cx.viewport.unit.recip())
                .posed(Property::Scale, stretch)
                .snapped()
                .transition(Transition::fade(Motion::Fade))
        }));
        if card.is_broken {
            let text = label(words.get("theme-broken"), 15.0).centred().wrapped(Align::Centre);
            parts.push(text.node(key.part("broken"), frame.grown(-8.0)));
        }
        let byline = match &pack.about.author {
            _ if is_current => label(words.get("theme-in-use"), 14.0).bold().accent(),
            Some(author) if pack.source.path().is_some() => label(author, 14.0).quiet(),
            _ => label(status(pack, cx), 14.0).quiet(),
        };
        parts.push(byline.node(key.part("status"), caption.take_bottom(18.0, 0.0)));
        let name = pack.title(words);
        let title = label(name.clone(), cx.viewport.pick(21.0, 17.0)).heavy();
        parts.push(title.node(key.part("name"), caption));
        form.card(key, rect, name, Action::Select(pack.source.clone()), parts);
        if is_current || form.first_focus.is_none() {
            form.first_focus = Some(key);
        }
    }
}
