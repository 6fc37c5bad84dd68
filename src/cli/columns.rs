//! Lines up the tables that `odds` and `sim` print.

use unicode_width::UnicodeWidthStr;

/// Indented rows, with the first column set left and the figures right.
pub fn columns<const N: usize>(heading: [String; N], mut rows: Vec<[String; N]>) -> Vec<String> {
    rows.insert(0, heading);
    let mut widths = [0; N];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in &rows {
        let mut line = String::new();
        for (at, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[at] - cell.width());
            if at == 0 {
                line += &format!("  {cell}{gap}");
            } else {
                line += &format!("  {gap}{cell}");
            }
        }
        lines.push(line);
    }
    lines
}
