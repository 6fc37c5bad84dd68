//! Wolnam-ppong: will the third card fall between the first two?

mod game;
mod line;
mod view;

pub use game::{Wolnam, WolnamEvent};
pub use line::{LEAST_STAKE, ROUNDS, WolnamLine, first_deal, gap};
pub use view::WolnamView;
