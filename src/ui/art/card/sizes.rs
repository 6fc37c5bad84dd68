//! How large cards are, and where a row of them lies.

use crate::ui::prelude::*;

/// The sizes that cards come in, largest first, each with the columns of it that must show for it
/// to be read.
pub(super) const SIZES: [(Size, usize); 7] = [
    (Size::new(19, 13), 18),
    (Size::new(15, 10), 15),
    (Size::new(11, 7), 10),
    (Size::new(9, 6), 9),
    (Size::new(7, 5), 5),
    (Size::new(4, 3), 3),
    (SMALLEST, 3),
];
const SMALLEST: Size = Size::new(3, 1);

/// The largest size at which `count` cards can be read side by side in `room`.
pub fn size(room: impl Into<Size>, count: usize) -> Size {
    let room = room.into();
    for (size, showing) in SIZES {
        let width = showing * count.saturating_sub(1) + usize::from(size.width);
        if size.height <= room.height && width <= room.width.into() {
            return size;
        }
    }
    SMALLEST
}

/// Places for `count` cards of `size` in the middle of `area`. They overlap if they must: draw them
/// from the left.
pub fn row(area: Rect, size: Size, count: usize) -> Vec<Rect> {
    let count = count as u16;
    let others = count.saturating_sub(1);
    let gap = 1 + size.width / 15;
    let step = (area.width.saturating_sub(size.width) / others.max(1)).min(size.width + gap);
    let all = middle(area, step * others + size.width, size.height);
    let place = |index| Rect::new(all.x + index * step, all.y, size.width, size.height);
    (0..count).map(|at| place(at).intersection(all)).collect()
}
