//! The loop of line mode: write a reply, then read lines until one has a command.

use std::io::{self, BufRead, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;

use super::reply::Reply;
use super::session::Session;
use crate::cli::lines::LineReader;

#[derive(Debug, Clone, Copy)]
pub enum ReplyFormat {
    Words { ascii: bool, is_terminal: bool },
    Json,
}

/// Goes on until the player quits or the input ends.
pub fn converse(
    session: &mut Session,
    input: impl BufRead,
    mut output: impl Write,
    format: ReplyFormat,
) -> io::Result<()> {
    write(&session.greet(), format, &mut output)?;
    let mut lines = LineReader::new(input);
    while let Some(line) = lines.next()? {
        let Some(reply) = session.answer(&line) else {
            continue;
        };
        write(&reply, format, &mut output)?;
        if reply.is_last {
            break;
        }
    }
    Ok(())
}

/// In one write, so that a program never reads half a reply.
fn write(reply: &Reply, format: ReplyFormat, output: &mut impl Write) -> io::Result<()> {
    let text = match format {
        ReplyFormat::Words { ascii, .. } => reply.in_words(ascii),
        ReplyFormat::Json => reply.in_json()?,
    };
    output.write_all(text.as_bytes())?;
    if let (
        Some(lines),
        ReplyFormat::Words {
            is_terminal: true, ..
        },
    ) = (&reply.share, format)
    {
        queue!(output, CopyToClipboard::to_clipboard_from(lines))?;
    }
    output.flush()
}
