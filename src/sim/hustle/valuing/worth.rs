//! A worth in tips, with the chance that further tips would count.

#[derive(Debug, Clone, Copy, Default)]
pub struct Worth {
    pub tips: f32,
    /// That a tip which lies on the table now is carried home, and lives to be spent.
    pub chance: f32,
}

impl Worth {
    pub fn with_tips(self, tips: f32) -> Self {
        Self {
            tips: self.tips + self.chance * tips,
            ..self
        }
    }

    /// Whichever is more.
    pub fn or(self, other: Self) -> Self {
        if other.tips > self.tips { other } else { self }
    }

    /// This, with `part` of it replaced by `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        Self {
            tips: self.tips + (other.tips - self.tips) * part,
            chance: self.chance + (other.chance - self.chance) * part,
        }
    }
}
