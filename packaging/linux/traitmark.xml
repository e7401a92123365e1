<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-traitmark-project">
    <comment>Traitmark project</comment>
    <comment xml:lang="ar">مشروع Traitmark</comment>
    <comment xml:lang="es">Proyecto de Traitmark</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="traitmark"/>
    <glob pattern="*.traitmark"/>
  </mime-type>
  <mime-type type="application/x-traitmark-packet">
    <comment>Traitmark rating packet</comment>
    <comment xml:lang="ar">حزمة مقدِّر من Traitmark</comment>
    <comment xml:lang="es">Paquete de evaluador de Traitmark</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="traitmark"/>
    <glob pattern="*.tmpacket"/>
  </mime-type>
</mime-info>
