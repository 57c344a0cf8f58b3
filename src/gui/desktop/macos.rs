//! macOS, and the menu bar that gives a program the system's own shortcuts there.

use std::rc::Rc;

use markup::SystemMenu;
use objc2::rc::Retained;
use objc2::runtime::Sel;
use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{NSApplication, NSEventModifierFlags, NSMenu, NSMenuItem, NSView, NSWindow};
use objc2_foundation::NSString;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::Desktop;

struct MacOs {
    main: Retained<NSWindow>,
}

pub fn of(main: &slint::Window) -> Option<Rc<dyn Desktop>> {
    let main = main.with_winit_window(|window| match window.window_handle().ok()?.as_raw() {
        // SAFETY: the view is that of the borrowed window, and this is the main thread.
        RawWindowHandle::AppKit(handle) => {
            unsafe { handle.ns_view.cast::<NSView>().as_ref() }.window()
        }
        _ => None,
    })??;
    Some(Rc::new(MacOs { main }))
}

impl MacOs {
    /// An entry whose shortcut is Cmd with `key`.
    fn entry(&self, label: &str, action: Sel, key: &str) -> Retained<NSMenuItem> {
        let (label, key) = (NSString::from_str(label), NSString::from_str(key));
        let entry = NSMenuItem::alloc(self.main.mtm());
        // SAFETY: every action that is used here is one of AppKit's, and takes only its sender.
        unsafe { NSMenuItem::initWithTitle_action_keyEquivalent(entry, &label, Some(action), &key) }
    }

    fn menu(&self, title: &str, entries: &[Retained<NSMenuItem>]) -> Retained<NSMenuItem> {
        let menu = NSMenu::new(self.main.mtm());
        menu.setTitle(&NSString::from_str(title));
        for entry in entries {
            menu.addItem(entry);
        }
        let holder = NSMenuItem::new(self.main.mtm());
        holder.setSubmenu(Some(&menu));
        holder
    }
}

impl Desktop for MacOs {
    fn set_system_menu(&self, labels: &dyn Fn() -> SystemMenu) {
        let (labels, command) = (labels(), NSEventModifierFlags::Command);
        let hide = self.entry(&labels.hide, sel!(hide:), "h");
        let hide_others = self.entry(&labels.hide_others, sel!(hideOtherApplications:), "h");
        hide_others.setKeyEquivalentModifierMask(command | NSEventModifierFlags::Option);
        // The usual `terminate:` would end the process before it could ask about unwritten games.
        let quit = self.entry(&labels.quit, sel!(performClose:), "q");
        // SAFETY: a window has this action, and the entry holds only a weak reference to it.
        unsafe { quit.setTarget(Some(&self.main)) };
        let close = self.entry(&labels.close, sel!(performClose:), "w");
        let minimise = self.entry(&labels.minimise, sel!(performMiniaturize:), "m");
        let full_screen = self.entry(&labels.full_screen, sel!(toggleFullScreen:), "f");
        full_screen.setKeyEquivalentModifierMask(command | NSEventModifierFlags::Control);

        let bar = NSMenu::new(self.main.mtm());
        // The system gives the first menu the program's name.
        bar.addItem(&self.menu("", &[hide, hide_others, quit]));
        bar.addItem(&self.menu(&labels.window, &[close, minimise, full_screen]));
        NSApplication::sharedApplication(self.main.mtm()).setMainMenu(Some(&bar));
    }
}
