//! Keeps the best of the choices that are shown to it.

#[derive(Debug, Clone, Copy)]
pub struct Rated<T> {
    pub worth: f32,
    pub choice: T,
}

/// The choice with the highest worth so far; of equals, the first.
pub struct Best<T>(Option<Rated<T>>);

impl<T> Best<T> {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn consider(&mut self, worth: f32, choice: T) {
        if self.0.as_ref().is_none_or(|best| worth > best.worth) {
            self.0 = Some(Rated { worth, choice });
        }
    }

    pub fn rated(self) -> Option<Rated<T>> {
        self.0
    }

    pub fn choice(self) -> Option<T> {
        self.0.map(|best| best.choice)
    }

    /// The choice, if it is worth more than `least`.
    pub fn choice_above(self, least: f32) -> Option<T> {
        let best = self.0?;
        (best.worth > least).then_some(best.choice)
    }
}
