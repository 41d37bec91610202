import('i18n').gettext(package_name, preset: 'glib')
