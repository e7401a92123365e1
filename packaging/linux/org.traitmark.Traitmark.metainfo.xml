<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.traitmark.Traitmark</id>
  <name>Traitmark</name>
  <summary>Score essays trait by trait, on your own computer</summary>
  <summary xml:lang="ar">تقييم المقالات معيارًا معيارًا، على حاسوبك</summary>
  <summary xml:lang="es">Puntúa redacciones criterio a criterio, en tu equipo</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND CC-BY-SA-4.0 AND CC-BY-NC-SA-4.0</project_license>
  <description>
    <p>
      Give Traitmark a folder of essays and a rubric, and it gives each essay a level and a likely
      range for content, organisation, grammar and the rest. Mark ten yourself, and the others
      follow your standard. Essays never leave the computer.
    </p>
    <ul>
      <li>Teachers score a class, review what is flagged, and hand back grades and reports</li>
      <li>Annotators rate essays from a packet, by keyboard</li>
      <li>Assessment staff measure agreement and fairness, and train models of their own</li>
    </ul>
  </description>
  <launchable type="desktop-id">traitmark.desktop</launchable>
  <provides>
    <binary>traitmark</binary>
    <mediatype>application/x-traitmark-project</mediatype>
    <mediatype>application/x-traitmark-packet</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
