//! `[about]`: the credits that a pack's card shows.

use super::reader::{ManifestReader, Value};

pub const LONGEST_CREDIT: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// Installing a pack replaces the installed one that has its id.
    pub id: Option<String>,
    pub release: Option<String>,
    pub author: Option<String>,
    pub license: Option<String>,
}

impl ManifestReader<'_> {
    pub(super) fn about(&mut self, value: &Value) -> About {
        let mut about = About::default();
        for pair in self.table(value) {
            let field = match pair.key.as_str() {
                "id" => &mut about.id,
                "release" => &mut about.release,
                "author" => &mut about.author,
                "license" | "licence" => &mut about.license,
                _ => {
                    self.stray(&pair, "key", ["id", "release", "author", "license"]);
                    continue;
                }
            };
            let value = pair.value.get_ref();
            *field = if value.is_integer() || value.is_float() {
                self.text.get(pair.value.span()).map(|it| it.chars().take(LONGEST_CREDIT).collect())
            } else {
                self.words(pair.value, 0..=LONGEST_CREDIT).filter(|words| !words.is_empty())
            };
        }
        about
    }
}
