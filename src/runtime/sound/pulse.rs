//! Plays through a PulseAudio server, or PipeWire's stand-in for one, on its local socket.
//!
//! The server sets the pace: it asks for a few milliseconds of samples at a time.

use std::collections::VecDeque;
use std::fs;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::queue::{LINGER, Queue};
use super::synth::{Clip, RATE};

/// From a sample's being sent to its being heard.
const LATENCY: Duration = Duration::from_millis(60);
/// A server that is silent for this long has gone.
const PATIENCE: Duration = Duration::from_secs(4);
const SAMPLE_BYTES: usize = size_of::<f32>();

/// Plays `first` and all that follows it, until there has been a silence.
pub fn play(first: Clip, queue: &Queue) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&new_stream())?;
    let mut wanted = stream.requested_bytes;
    let mut mix = Mix::default();
    mix.add(&first);
    while !mix.0.is_empty() {
        match queue.wait_for(Duration::ZERO) {
            Ok(clip) => mix.add(&clip),
            Err(RecvTimeoutError::Timeout) => {
                let bytes = mix.take(wanted as usize / SAMPLE_BYTES);
                protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
                wanted = server.next_request()?;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

fn samples_in(time: Duration) -> usize {
    (time * RATE).as_secs() as usize
}

fn new_stream() -> Command {
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: (samples_in(LATENCY) * SAMPLE_BYTES) as u32,
            ..Default::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        props: named(protocol::Prop::MediaName),
        ..Default::default()
    })
}

/// What the desktop's mixer calls the game.
fn named(prop: protocol::Prop) -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(prop, c"Last Won");
    props
}

/// The samples still to be sent, with the silence that follows them.
#[derive(Default)]
struct Mix(VecDeque<f32>);

impl Mix {
    fn add(&mut self, clip: &Clip) {
        let length = clip.len() + samples_in(LINGER);
        self.0.resize(self.0.len().max(length), 0.0);
        for (sample, added) in self.0.iter_mut().zip(clip) {
            *sample += added;
        }
    }

    fn take(&mut self, samples: usize) -> Vec<u8> {
        let taken = (0..samples).map(|_| self.0.pop_front().unwrap_or(0.0));
        // Many sounds at once are squeezed, where they would be clipped.
        taken.map(f32::tanh).flat_map(f32::to_le_bytes).collect()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().ok_or_eyre("no server")?;
        let socket = UnixStream::connect(path)?;
        // The server knows its user by this, but may not ask for it until after the first message.
        #[cfg(target_os = "linux")]
        rustix::net::sockopt::set_socket_passcred(&socket, true)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its user by the socket needs no cookie, but wants one this long.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let name = Command::SetClientName(named(protocol::Prop::ApplicationName));
        server.ask::<protocol::SetClientNameReply>(&name)?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    /// Waits until more is wanted, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32> {
        loop {
            // Most news is of no use here, and the crate cannot read all of it.
            let descriptor = protocol::read_descriptor(&mut self.socket)?;
            let mut message = Vec::new();
            let mut body = self.socket.by_ref().take(descriptor.length.into());
            body.read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => bail!("the device has gone"),
                _ => {}
            }
        }
    }
}
