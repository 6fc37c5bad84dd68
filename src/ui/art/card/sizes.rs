//! How large cards are, and where a row of them lies.

use crate::ui::prelude::*;

/// The sizes that cards come in, largest first.
pub(super) const SIZES: [Size; 11] = [
    Size::new(19, 13),
    Size::new(15, 10),
    Size::new(13, 10),
    Size::new(11, 7),
    Size::new(9, 6),
    SLIM,
    Size::new(7, 5),
    Size::new(5, 5),
    Size::new(4, 3),
    Size::new(3, 3),
    SMALLEST,
];
/// Its sides are half a cell wide, so that it needs no gap to stand apart from the next card.
pub(super) const SLIM: Size = Size::new(7, 6);
const SMALLEST: Size = Size::new(3, 1);

/// The largest size at which `count` cards stand apart, side by side in `room`.
pub fn size(room: impl Into<Size>, count: usize) -> Size {
    let room = room.into();
    for size in SIZES {
        let gaps = usize::from(size != SLIM) * count.saturating_sub(1);
        let width = usize::from(size.width) * count + gaps;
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
