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
    <p xml:lang="ar">
      أعطِ Traitmark مجلد مقالات وسلم تقدير، فيعطي كل مقال مستوى ومدى مرجَّحًا في المحتوى والتنظيم
      والنحو وغيرها. صحِّح عشرة بنفسك، فتتبع البقية أسلوبك في التصحيح. المقالات لا تغادر الحاسوب أبدًا.
    </p>
    <p xml:lang="es">
      Dale a Traitmark una carpeta de redacciones y una rúbrica, y dará a cada redacción un nivel y
      un intervalo probable en contenido, organización, gramática y lo demás. Corrige diez tú, y las
      otras seguirán tu forma de corregir. Las redacciones nunca salen del equipo.
    </p>
    <ul>
      <li>Teachers score a class, review what is flagged, and hand back grades and reports</li>
      <li xml:lang="ar">يقيِّم المعلمون الصف، ويراجعون ما عليه تنبيه، ويسلِّمون الدرجات والتقارير</li>
      <li xml:lang="es">Los docentes puntúan una clase, revisan los avisos y devuelven calificaciones e informes</li>
      <li>Annotators rate essays from a packet, by keyboard</li>
      <li xml:lang="ar">يقدِّر المقدِّرون المقالات من حزمة، بلوحة المفاتيح</li>
      <li xml:lang="es">Los evaluadores valoran las redacciones de un paquete con el teclado</li>
      <li>Assessment staff measure agreement and fairness, and train models of their own</li>
      <li xml:lang="ar">يقيس مختصو التقويم الاتفاق والإنصاف، ويدرِّبون نماذجهم الخاصة</li>
      <li xml:lang="es">Los equipos de evaluación miden la concordancia y la equidad, y entrenan sus propios modelos</li>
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
