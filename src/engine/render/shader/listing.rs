//! Keeps track of which file each part of a pack's text came from, so that a fault can be shown at
//! its file, line and column.

use super::{
    faults::{ENDS_TOO_SOON, Fault},
    names::unprefixed,
};
use crate::engine::theme::{Asset, Problem};

/// The pack's own part of a shader.
#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// Each file, with the offset at which it starts in `text`. The shader's own file is the last.
    files: Vec<(Asset, usize)>,
}

impl Listing {
    pub fn add_file(&mut self, file: &Asset, text: &str) {
        self.files.push((file.clone(), self.text.len()));
        self.text += text;
        self.text.push('\n');
    }

    /// A fault in the engine's text means that the last file does not end, or does not define
    /// `signature` as the engine calls it.
    pub fn explain(&self, Fault { cause, offsets }: Fault, signature: &str) -> Problem {
        let cause = unprefixed(&cause);
        let (file, start) = &self.files[self.files.len() - 1];
        if offsets.is_empty() {
            file.problem(cause)
        } else if let Some(&offset) = offsets.iter().find(|&&offset| offset < self.text.len()) {
            self.problem_at(offset, &cause)
        } else if cause.to_lowercase().starts_with("expected") {
            self.problem_at(self.text.trim_end().len().max(*start), ENDS_TOO_SOON)
        } else {
            let head = signature.split('(').next().unwrap_or(signature);
            let lines = self.text[*start..].split_inclusive('\n');
            let before = lines.take_while(|line| !unprefixed(line).contains(head));
            let declared = Some(start + before.map(str::len).sum::<usize>());
            let offset = declared.filter(|&it| it < self.text.len()).unwrap_or(*start);
            self.problem_at(offset, &format!("expected `{signature}` ({cause})"))
        }
    }

    fn problem_at(&self, offset: usize, cause: &str) -> Problem {
        let offset = self.text.floor_char_boundary(offset);
        let (file, start) = &self.files[self.files.partition_point(|it| it.1 <= offset) - 1];
        let (before, after) = (&self.text[*start..offset], &self.text[offset..]);
        let left = unprefixed(before.rsplit('\n').next().unwrap_or_default());
        let right = unprefixed(after.lines().next().unwrap_or_default());
        file.problem(cause).at_line(before.matches('\n').count() + 1).quoting(&left, &right)
    }
}
