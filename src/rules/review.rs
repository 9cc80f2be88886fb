//! What the coach says about a run.

/// A position, and the length of a shortest solution from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedPosition<P> {
    pub position: P,
    pub distance: u32,
}

/// The start of a run, then the position after each counted move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedRun<P>(Vec<JudgedPosition<P>>);

impl<P> JudgedRun<P> {
    /// Judges each position by `distance`, or returns `None` if any position is unsolvable.
    pub fn new(
        positions: impl IntoIterator<Item = P>,
        distance: impl Fn(&P) -> Option<u32>,
    ) -> Option<Self> {
        let judge = |position| Some(JudgedPosition { distance: distance(&position)?, position });
        positions.into_iter().map(judge).collect::<Option<_>>().map(Self)
    }

    pub fn moments(&self) -> &[JudgedPosition<P>] {
        &self.0
    }

    /// Lists each move that brought the goal no nearer, as its number from 1 and the moves wasted.
    pub fn slips(&self) -> impl Iterator<Item = (usize, u32)> {
        let wasted = self.0.windows(2).map(|pair| pair[1].distance + 1 - pair[0].distance);
        (1..).zip(wasted).filter(|&(_, wasted)| wasted > 0)
    }
}
