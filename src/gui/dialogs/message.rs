//! Messages, and questions that ask before something is done.

use std::marker::PhantomData;

use markup::MessageDialog;
use slint::{PlatformError, SharedString};

use crate::gui::mailbox;
use crate::gui::pane::{Context, Pane, PaneKind};

struct MessagePane(SharedString);

pub fn show(text: SharedString) {
    mailbox::open::<MessagePane>(text);
}

impl Pane for MessagePane {
    type View = MessageDialog;
    type Shows<'a> = ();
    type Given = SharedString;
    const NEW: fn() -> Result<MessageDialog, PlatformError> = MessageDialog::new;
    const KIND: PaneKind = PaneKind::Message;

    fn open(view: MessageDialog, text: SharedString, (): (), _: &Context) -> Self {
        view.set_message(text.clone());
        Self(text)
    }

    /// What has not been dismissed yet is shown again with the news.
    fn open_again(&mut self, text: SharedString) -> Option<SharedString> {
        (!self.0.contains(&*text)).then(|| self.0.clone() + "\n\n" + &text)
    }
}

/// A question takes the place only of one on the same topic.
pub struct Question<Topic>(PhantomData<Topic>);

pub struct Ask {
    pub question: SharedString,
    pub action: SharedString,
    /// This label takes the place of "Cancel".
    pub refusal: Option<SharedString>,
    pub agreed: Box<dyn Fn()>,
}

impl Ask {
    pub fn new(question: SharedString, action: SharedString, agreed: impl Fn() + 'static) -> Self {
        Self { question, action, refusal: None, agreed: Box::new(agreed) }
    }
}

/// Asks a question over the pane that it is about.
pub fn ask<Owner: Pane>(question: SharedString, action: SharedString, agreed: impl Fn() + 'static) {
    mailbox::open_over::<Owner, Question<Owner>>(Ask::new(question, action, agreed));
}

impl<Topic: 'static> Pane for Question<Topic> {
    type View = MessageDialog;
    type Shows<'a> = ();
    type Given = Ask;
    const NEW: fn() -> Result<MessageDialog, PlatformError> = MessageDialog::new;
    const KIND: PaneKind = PaneKind::Question;

    fn open(view: MessageDialog, ask: Ask, (): (), _: &Context) -> Self {
        view.set_message(ask.question);
        view.set_action(ask.action);
        if let Some(refusal) = ask.refusal {
            view.set_refusal(refusal);
        }
        view.on_agreed(move || {
            mailbox::close::<Self>();
            (ask.agreed)();
        });
        Self(PhantomData)
    }

    fn open_again(&mut self, ask: Ask) -> Option<Ask> {
        Some(ask)
    }
}
