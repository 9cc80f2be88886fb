//! The campaign's tab, in which each page of levels is a chapter with a name.

use serde_json::{Value, json};

use crate::{
    engine::{locale::Localizer, scene::Rect, ui::Form},
    play::{
        menu::{Choice, LevelGrid, MenuAction, PageTitle, TabLayout, TabPage},
        screen::Context,
    },
};

pub struct Chapters;

impl TabLayout for Chapters {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect) {
        LevelGrid.describe(page, cx, form, area);
    }

    fn per_page(&self) -> Option<usize> {
        LevelGrid.per_page()
    }

    fn first_page(&self, choices: &[Choice], cx: &Context) -> usize {
        LevelGrid.first_page(choices, cx)
    }

    fn page_title(&self, page: usize, words: &Localizer) -> Option<PageTitle> {
        let number = page + 1;
        let usual = words.get(&format!("chapter-{number}"));
        let full = words.with("chapter", [("n", number.into()), ("name", usual.clone().into())]);
        Some(PageTitle { short: words.get(&format!("chapter-{number}-short")), usual, full })
    }

    fn counts_progress(&self) -> bool {
        true
    }

    fn report(&self, page: &TabPage, cx: &Context) -> Value {
        json!({ "chapter": page.number + 1, "medals": page.medals(cx) })
    }
}
