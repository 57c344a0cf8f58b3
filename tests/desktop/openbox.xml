<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
  <mouse>
    <context name="Client">
      <!-- client bindings -->
    </context>
  </mouse>
</openbox_config>
