use super::Rect;

/// The pixels that must be drawn again, as a few rectangles that never overlap.
#[derive(Clone, Debug, Default)]
pub struct Damage(Vec<Rect>);

impl Damage {
    const MOST_RECTS: usize = 24;

    pub fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() {
            return;
        }
        loop {
            let overlapping = self.0.iter().position(|other| other.overlaps(rect));
            let crowded = || (self.0.len() >= Self::MOST_RECTS).then(|| self.nearest(rect))?;
            match overlapping.or_else(crowded) {
                Some(index) => rect = rect.union(self.0.swap_remove(index)),
                None => return self.0.push(rect),
            }
        }
    }

    /// Returns the rectangles, clipped to the screen.
    pub fn within(&self, screen: Rect) -> Vec<Rect> {
        self.0
            .iter()
            .map(|rect| rect.intersection(screen))
            .filter(|rect| !rect.is_empty())
            .collect()
    }

    fn nearest(&self, rect: Rect) -> Option<usize> {
        let waste = |index: usize| self.0[index].union(rect).area() - self.0[index].area();
        (0..self.0.len()).min_by(|&a, &b| waste(a).total_cmp(&waste(b)))
    }
}
