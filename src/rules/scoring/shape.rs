//! What some pieces make together.

use serde::{Deserialize, Serialize};

/// Worst first, as the Hustle ranks them. Joker poker has its own names and order.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Single,
    Pair,
    TwoPair,
    Run,
    Triple,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Shape {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A set of shapes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shapes(u16);

impl Shapes {
    pub fn with(self, shape: Shape) -> Self {
        self.with_if(shape, true)
    }

    pub fn with_if(self, shape: Shape, is_in: bool) -> Self {
        Self(self.0 | u16::from(is_in) << shape as u8)
    }

    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn has(self, shape: Shape) -> bool {
        self.with(shape) == self
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub fn best(self) -> Option<Shape> {
        Shape::ALL.get(self.0.checked_ilog2()? as usize).copied()
    }
}

impl FromIterator<Shape> for Shapes {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        shapes.into_iter().fold(Self::default(), Self::with)
    }
}
