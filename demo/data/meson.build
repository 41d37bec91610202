data_dir = get_option('datadir')

install_man('gtkfx-demo.1')
install_data('org.gtkfx.Demo.desktop', install_dir: data_dir / 'applications')
install_data('org.gtkfx.Demo.metainfo.xml', install_dir: data_dir / 'metainfo')
install_data('org.gtkfx.Demo.svg', install_dir: data_dir / 'icons' / 'hicolor' / 'scalable' / 'apps')
