<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Acceso directo</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo de archivo:</translation>
    </message>
</context>
<context>
    <name>traitmark</name>
    <message>
        <source>&quot;%1&quot; comes with Traitmark, and cannot be changed.</source>
        <translation>«%1» viene con Traitmark y no se puede cambiar.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln rating(s), and needs %L2.</source>
        <translation>
            <numerusform>«%1» tiene %Ln valoración y necesita %L2.</numerusform>
            <numerusform>«%1» tiene %Ln valoraciones y necesita %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same level in every rating.</source>
        <translation>«%1» tiene el mismo nivel en todas las valoraciones.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few essays to mark %2 and judge as many others.</source>
        <translation>«%1» tiene muy pocas redacciones para corregir %2 y juzgar otras tantas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level of &quot;%2&quot;, which runs from %3 to %4.</source>
        <translation>«%1» no es un nivel de «%2», que va de %3 a %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the model&apos;s traits.</source>
        <translation>«%1» no está entre los criterios del modelo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a backbone&apos;s file.</source>
        <translation>«%1» no es el nombre de un archivo de un modelo base.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the list of raters twice.</source>
        <translation>«%1» aparece dos veces en la lista de evaluadores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is rated on one prompt, and MAPLE needs two.</source>
        <translation>«%1» está valorado en una sola consigna, y MAPLE necesita dos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; knows every rated prompt already.</source>
        <translation>«%1» ya conoce todas las consignas valoradas.</translation>
    </message>
    <message>
        <source>%1
Drift: %2</source>
        <translation>%1
Deriva: %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>%1 (model-labelled)</source>
        <translation>%1 (etiquetado por un modelo)</translation>
    </message>
    <message>
        <source>%1 (panel %2)</source>
        <translation>%1 (panel %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (sd %2), in %Ln fold(s) of unseen essays</source>
        <translation>
            <numerusform>%1 (DE %2), en %Ln partición de redacciones no vistas</numerusform>
            <numerusform>%1 (DE %2), en %Ln particiones de redacciones no vistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (sd %2), in %Ln fold(s) of unseen prompts</source>
        <translation>
            <numerusform>%1 (DE %2), en %Ln partición de consignas no vistas</numerusform>
            <numerusform>%1 (DE %2), en %Ln particiones de consignas no vistas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>%1 and %2
QWK: %3</source>
        <translation>%1 y %2
QWK: %3</translation>
    </message>
    <message>
        <source>%1 answered with error %2</source>
        <translation>%1 respondió con el error %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>A date and a time.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>No se pudo copiar %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be written</source>
        <translation>no se pudo escribir %1</translation>
    </message>
    <message>
        <source>%1 could not be written (%2)</source>
        <translation>no se pudo escribir %1 (%2)</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation>%1 no respondió</translation>
    </message>
    <message>
        <source>%1 different ones in every 50, where the class typically has %2.</source>
        <translation>%1 palabras distintas de cada 50, cuando lo habitual en la clase es %2.</translation>
    </message>
    <message>
        <source>%1 gave this essay another score in an earlier row, which is kept.</source>
        <translation>%1 dio a esta redacción otra puntuación en una fila anterior, que es la que se conserva.</translation>
    </message>
    <message>
        <source>%1 gives this essay another level of &quot;%2&quot; in row %3. Neither was read.</source>
        <translation>%1 da a esta redacción otro nivel de «%2» en la fila %3. No se leyó ninguno de los dos.</translation>
    </message>
    <message>
        <source>%1 has no %2. Choose the folder that the backbone was saved to.</source>
        <translation>%1 no tiene %2. Elige la carpeta en la que se guardó el modelo base.</translation>
    </message>
    <message>
        <source>%1 has no essay that a person has rated.</source>
        <translation>%1 no tiene ninguna redacción valorada por una persona.</translation>
    </message>
    <message>
        <source>%1 has no rated essay under a rubric named %2.</source>
        <translation>%1 no tiene ninguna redacción valorada con una rúbrica llamada %2.</translation>
    </message>
    <message>
        <source>%1 is %2 lower than between two raters, more than %3.</source>
        <translation>%1 queda %2 por debajo del valor entre dos evaluadores, más de %3.</translation>
    </message>
    <message>
        <source>%1 is %2, under %3.</source>
        <translation>%1 es %2, por debajo de %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the file that the model was trained with. Save the backbone again on a computer that has it.</source>
        <translation>%1 está dañado, o no es el archivo con el que se entrenó el modelo. Vuelve a guardar el modelo base en un equipo que lo tenga.</translation>
    </message>
    <message>
        <source>%1 is from another project, or from a deleted round.</source>
        <translation>%1 es de otro proyecto, o de una ronda eliminada.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Install Traitmark again.</source>
        <translation>%1 falta o está dañado. Vuelve a instalar Traitmark.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a level of &quot;%2&quot;.</source>
        <translation>%1 no es un nivel de «%2».</translation>
    </message>
    <message>
        <source>%1 is not a rater&apos;s packet.</source>
        <translation>%1 no es un paquete de evaluador.</translation>
    </message>
    <message>
        <source>%1 is not one of your models: import it first.</source>
        <translation>%1 no es uno de tus modelos: impórtalo primero.</translation>
    </message>
    <message>
        <source>%1 is not the file that the model was trained with: its checksum is not %2.</source>
        <translation>%1 no es el archivo con el que se entrenó el modelo: su suma de verificación no es %2.</translation>
    </message>
    <message>
        <source>%1 is the name of a project. Choose another file.</source>
        <translation>%1 es el nombre de un proyecto. Elige otro archivo.</translation>
    </message>
    <message>
        <source>%1 is the same for every essay, so there is nothing to agree with.</source>
        <translation>%1 es igual en todas las redacciones, así que no hay con qué concordar.</translation>
    </message>
    <message>
        <source>%1 names the architecture &quot;%2&quot;. Traitmark reads t5, roberta, xlm-roberta, bert and bart.</source>
        <translation>%1 indica la arquitectura «%2». Traitmark lee t5, roberta, xlm-roberta, bert y bart.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the prompt, and earn nothing.</source>
        <translation>%1 de sus %2 palabras están copiadas de la consigna, y no cuentan.</translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the sources without quotation marks.</source>
        <translation>%1 de sus %2 palabras están copiadas de las fuentes sin comillas.</translation>
    </message>
    <message>
        <source>%1 of its %2 words repeat earlier passages, and earn nothing.</source>
        <translation>%1 de sus %2 palabras repiten pasajes anteriores, y no cuentan.</translation>
    </message>
    <message>
        <source>%1 of the backbone %2 could not be downloaded: %3. Check the connection and try again, or install it from a folder: see traitmark backbone --help.</source>
        <translation>No se pudo descargar %1 del modelo base %2: %3. Comprueba la conexión y vuelve a intentarlo, o instálalo desde una carpeta: consulta traitmark backbone --help.</translation>
    </message>
    <message>
        <source>%1 per 100 words, where the class typically has %2.</source>
        <translation>%1 por cada 100 palabras, cuando lo habitual en la clase es %2.</translation>
    </message>
    <message>
        <source>%1 scores higher: SMD is %2, beyond ±%3.</source>
        <translation>%1 puntúa más alto: SMD es %2, más allá de ±%3.</translation>
    </message>
    <message>
        <source>%1 scores lower: SMD is %2, beyond ±%3.</source>
        <translation>%1 puntúa más bajo: SMD es %2, más allá de ±%3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2 in steps of %3</source>
        <translation>de %1 a %2 en pasos de %3</translation>
    </message>
    <message>
        <source>%1 was trained by a Traitmark that measures essays in another way. Use that version, or train the model again.</source>
        <translation>%1 se entrenó con una versión de Traitmark que mide las redacciones de otra manera. Usa esa versión o vuelve a entrenar el modelo.</translation>
    </message>
    <message>
        <source>%1 words, where the class typically has %2.</source>
        <translation>%1 palabras, cuando lo habitual en la clase es %2.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>Two things side by side. In Arabic a dot would look like a zero.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1% of its words, where the class typically has %2%.</source>
        <translation>el %1% de sus palabras, cuando lo habitual en la clase es el %2%.</translation>
    </message>
    <message>
        <source>%1, n = %L2</source>
        <translation>%1, n = %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2
%3: %4
Essays: %5</source>
        <translation>%1: %2
%3: %4
Redacciones: %5</translation>
    </message>
    <message>
        <source>%1: %2 has “%3” here and “%4” in the packet.</source>
        <translation>%1: %2 tiene «%3» aquí y «%4» en el paquete.</translation>
    </message>
    <message>
        <source>%1: A rubric may have at most 100 traits.</source>
        <translation>%1: Una rúbrica puede tener como mucho 100 criterios.</translation>
    </message>
    <message>
        <source>%1: A second rubric, “%2”, begins here. Keep one in the file.</source>
        <translation>%1: Aquí empieza una segunda rúbrica, «%2». Deja solo una en el archivo.</translation>
    </message>
    <message>
        <source>%1: An earlier row gives “%2” another mark for “%3”.</source>
        <translation>%1: Una fila anterior da a «%2» otra nota en «%3».</translation>
    </message>
    <message>
        <source>%1: An earlier row says something else about student %2.</source>
        <translation>%1: Una fila anterior dice otra cosa sobre el estudiante %2.</translation>
    </message>
    <message>
        <source>%1: It is not clear what “%2” is worth. Put the points after each level’s name, as in “Developing (2)”, or remove the column.</source>
        <translation>%1: No está claro cuánto vale «%2». Pon los puntos tras el nombre de cada nivel, como en «En desarrollo (2)», o quita la columna.</translation>
    </message>
    <message>
        <source>%1: It lists no students.</source>
        <translation>%1: No contiene ningún estudiante.</translation>
    </message>
    <message>
        <source>%1: More than one column is called “%2”. Rename or remove all but one.</source>
        <translation>%1: Hay más de una columna llamada «%2». Deja una, y cambia el nombre de las demás o quítalas.</translation>
    </message>
    <message>
        <source>%1: No column is named after a trait. The rubric has: %2. The table has: %3.</source>
        <translation>%1: Ninguna columna lleva el nombre de un criterio. La rúbrica tiene: %2. La tabla tiene: %3.</translation>
    </message>
    <message>
        <source>%1: No essay has a score under both “%2” and “%3”.</source>
        <translation>%1: Ninguna redacción tiene puntuación a la vez en «%2» y en «%3».</translation>
    </message>
    <message>
        <source>%1: None of its ids is that of a student or an essay here.</source>
        <translation>%1: Ninguno de sus id corresponde a un estudiante ni a una redacción de aquí.</translation>
    </message>
    <message>
        <source>%1: Scores from %2 to %3 in steps of %4 make too many levels. Give a larger --step, or --min and --max.</source>
        <translation>%1: Las puntuaciones de %2 a %3 en pasos de %4 dan demasiados niveles. Indica un --step mayor, o --min y --max.</translation>
    </message>
    <message>
        <source>%1: The column “%2” holds no numbers.</source>
        <translation>%1: La columna «%2» no contiene números.</translation>
    </message>
    <message>
        <source>%1: The points possible for “%2”, “%3”, are not a clear number.</source>
        <translation>%1: Los puntos posibles de «%2», «%3», no son un número claro.</translation>
    </message>
    <message>
        <source>%1: The rating “%2” has no number for its points.</source>
        <translation>%1: La valoración «%2» no tiene un número de puntos.</translation>
    </message>
    <message>
        <source>%1: The row has %2 cells and the header has %3. A cell that holds the separator (%4) must be in quotation marks.</source>
        <translation>%1: La fila tiene %2 celdas y el encabezado %3. Una celda que contiene el separador (%4) debe ir entre comillas.</translation>
    </message>
    <message>
        <source>%1: The rubric has no traits.</source>
        <translation>%1: La rúbrica no tiene criterios.</translation>
    </message>
    <message>
        <source>%1: The table holds ratings of several traits, which cannot be pooled. Keep the rows of one.</source>
        <translation>%1: La tabla contiene valoraciones de varios criterios, que no se pueden juntar. Deja las filas de uno solo.</translation>
    </message>
    <message>
        <source>%1: The trait has no name.</source>
        <translation>%1: El criterio no tiene nombre.</translation>
    </message>
    <message>
        <source>%1: There are no ratings under the header.</source>
        <translation>%1: No hay valoraciones bajo el encabezado.</translation>
    </message>
    <message>
        <source>%1: There is already a trait “%2”.</source>
        <translation>%1: Ya hay un criterio «%2».</translation>
    </message>
    <message>
        <source>%1: There is no column to group by, such as a grade.</source>
        <translation>%1: No hay ninguna columna por la que agrupar, como el curso.</translation>
    </message>
    <message>
        <source>%1: There is no column “%2”. The columns are: %3.</source>
        <translation>%1: No hay ninguna columna «%2». Las columnas son: %3.</translation>
    </message>
    <message>
        <source>%1: This is not a Canvas gradebook, a Canvas file of rubric assessments or a Moodle grading worksheet with points. Export one from your platform, and choose it as it is.</source>
        <translation>%1: No es un libro de calificaciones de Canvas, un archivo de evaluaciones con rúbrica de Canvas ni una hoja de calificaciones de Moodle con puntos. Exporta uno desde tu plataforma y elígelo tal cual.</translation>
    </message>
    <message>
        <source>%1: This is not a rubric. It needs the columns trait, min, max, step and text, or levels across the top and criteria down the side.</source>
        <translation>%1: Esto no es una rúbrica. Necesita las columnas trait, min, max, step y text, o los niveles arriba y los criterios a un lado.</translation>
    </message>
    <message>
        <source>%1: Traitmark&apos;s score, which you accepted.</source>
        <translation>%1: la puntuación de Traitmark, que aceptaste.</translation>
    </message>
    <message>
        <source>%1: fitted to your marks. Likely between %2 and %3.</source>
        <translation>%1: ajustada a tus notas. Probablemente entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1: high</source>
        <translation>%1: superior</translation>
    </message>
    <message>
        <source>%1: low</source>
        <translation>%1: inferior</translation>
    </message>
    <message>
        <source>%1: n</source>
        <translation>%1: n</translation>
    </message>
    <message>
        <source>%1: provisional. Likely between %2 and %3.</source>
        <translation>%1: provisional. Probablemente entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1: the raters&apos; final score.</source>
        <translation>%1: la puntuación final de los evaluadores.</translation>
    </message>
    <message>
        <source>%1: why missing</source>
        <translation>%1: por qué falta</translation>
    </message>
    <message>
        <source>%1: you gave %2, Traitmark %3.</source>
        <translation>%1: diste %2; Traitmark, %3.</translation>
    </message>
    <message>
        <source>%1: you gave %2.</source>
        <translation>%1: diste %2.</translation>
    </message>
    <message>
        <source>%1: your mark.</source>
        <translation>%1: tu nota.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a level of “%3”, which runs %4.</source>
        <translation>%1: «%2» no es un nivel de «%3», cuya escala es %4.</translation>
    </message>
    <message>
        <source>%1: “%2” needs a min below its max, and a step that leads exactly from one to the other in at most %3 levels.</source>
        <translation>%1: «%2» necesita un min menor que su max, y un step que lleve exactamente de uno a otro en %3 niveles como mucho.</translation>
    </message>
    <message>
        <source>%1: “%2” needs at least two levels, each with points of its own.</source>
        <translation>%1: «%2» necesita al menos dos niveles, cada uno con sus propios puntos.</translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” could be %4 or %5. Write it as one of those.</source>
        <translation>%1: «%2» en la columna «%3» puede ser %4 o %5. Escríbelo de una de esas formas.</translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” is not a number.</source>
        <translation>%1: «%2» en la columna «%3» no es un número.</translation>
    </message>
    <message>
        <source>%2, row %1</source>
        <translation>%2, fila %1</translation>
    </message>
    <message>
        <source>%L1, and %L2 for dev</source>
        <translation>%L1, y %L2 de desarrollo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s)</source>
        <translation>
            <numerusform>%Ln tarea</numerusform>
            <numerusform>%Ln tareas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s)</source>
        <translation>
            <numerusform>%Ln redacción</numerusform>
            <numerusform>%Ln redacciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no score until you mark (it|them).</source>
        <translation>
            <numerusform>%Ln redacción no tiene puntuación hasta que la corrijas.</numerusform>
            <numerusform>%Ln redacciones no tienen puntuación hasta que las corrijas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) not been scored yet.</source>
        <translation>
            <numerusform>%Ln redacción aún no se ha puntuado.</numerusform>
            <numerusform>%Ln redacciones aún no se han puntuado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) worth reading yourself.</source>
        <translation>
            <numerusform>Conviene que leas tú %Ln redacción.</numerusform>
            <numerusform>Conviene que leas tú %Ln redacciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hora</numerusform>
            <numerusform>%Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels: %1</source>
        <translation>
            <numerusform>%Ln nivel: %1</numerusform>
            <numerusform>%Ln niveles: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuros</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claros</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Texto más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Tamaño de texto &amp;habitual</translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation>(sin indicar)</translation>
    </message>
    <message>
        <source>0 to 9</source>
        <translation>0 a 9</translation>
    </message>
    <message>
        <source>1 level higher</source>
        <translation>1 nivel más</translation>
    </message>
    <message>
        <source>1 level lower</source>
        <translation>1 nivel menos</translation>
    </message>
    <message>
        <source>2 or more levels higher</source>
        <translation>2 o más niveles más</translation>
    </message>
    <message>
        <source>2 or more levels lower</source>
        <translation>2 o más niveles menos</translation>
    </message>
    <message>
        <source>A cell in row %1 opens a quotation mark and does not end with one. The file may be cut short; save it again from a spreadsheet.</source>
        <translation>Una celda de la fila %1 abre comillas y no las cierra. Puede que el archivo esté incompleto; guárdalo de nuevo desde una hoja de cálculo.</translation>
    </message>
    <message>
        <source>A model file&apos;s name must end in .tmodel.</source>
        <translation>El nombre de un archivo de modelo debe terminar en .tmodel.</translation>
    </message>
    <message>
        <source>A model&apos;s name must have from 1 to %1 characters.</source>
        <translation>El nombre de un modelo debe tener de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>A rating is part of the final score that it is compared with, which flatters their agreement.</source>
        <translation>Una valoración forma parte de la puntuación final con la que se compara, lo que infla su concordancia.</translation>
    </message>
    <message>
        <source>A round needs at least one rater.</source>
        <translation>Una ronda necesita al menos un evaluador.</translation>
    </message>
    <message>
        <source>A stronger colour is a higher QWK</source>
        <translation>Un color más intenso es un QWK más alto</translation>
    </message>
    <message>
        <source>A verdict takes %L1 essays with both scores; this has %L2.</source>
        <translation>Un veredicto requiere %L1 redacciones con ambas puntuaciones; aquí hay %L2.</translation>
    </message>
    <message>
        <source>About %1% of it is in another language.</source>
        <translation>Cerca del %1% está en otro idioma.</translation>
    </message>
    <message>
        <source>About %1% of it is not Arabic words.</source>
        <translation>Cerca del %1% no son palabras en árabe.</translation>
    </message>
    <message>
        <source>About %1% of it is not English words.</source>
        <translation>Cerca del %1% no son palabras en inglés.</translation>
    </message>
    <message>
        <source>Accept scores…</source>
        <translation>Aceptar puntuaciones…</translation>
    </message>
    <message>
        <source>Adjacent, %</source>
        <translation>Adyacente, %</translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation>Informe de concordancia</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Ya está</translation>
    </message>
    <message>
        <source>Another program is keeping the project busy. Try again when it is done.</source>
        <translation>Otro programa tiene ocupado el proyecto. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Any prompt</source>
        <translation>Cualquier consigna</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks, and Traitmark does not yet match the %1 that you gave. Mark a few more Arabic essays.</source>
        <translation>El árabe se puntúa a partir de tus notas, y Traitmark aún no coincide con las %1 que diste. Corrige algunas redacciones más en árabe.</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks, which are all alike so far. Mark a weaker and a stronger Arabic essay.</source>
        <translation>El árabe se puntúa a partir de tus notas, que hasta ahora son todas iguales. Corrige una redacción en árabe más floja y otra mejor.</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks. You have marked %1 of the %2 Arabic essays, weak and strong, that it takes to start.</source>
        <translation>El árabe se puntúa a partir de tus notas. Has corregido %1 de las %2 redacciones en árabe, flojas y buenas, que hacen falta para empezar.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>At least one trait needs a weight.</source>
        <translation>Al menos un criterio necesita un peso.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>Modelo base</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Between two raters</source>
        <translation>Entre dos evaluadores</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>By its name this is a prompt, a rubric or instructions, so it was not scored. If it is an essay, rename it.</source>
        <translation>Por su nombre es una consigna, una rúbrica o unas instrucciones, así que no se puntuó. Si es una redacción, cámbiale el nombre.</translation>
    </message>
    <message>
        <source>Can score</source>
        <translation>Puede puntuar</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Cambiar la escala</translation>
    </message>
    <message>
        <source>Choose the saved copy</source>
        <translation>Elige la copia guardada</translation>
    </message>
    <message>
        <source>Choose where to save the copy</source>
        <translation>Elige dónde guardar la copia</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Class summary, for the teacher</source>
        <translation>Resumen de la clase, para el docente</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: the essay</source>
        <translation>Columna «%1»: la redacción</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: trait %2, rater %3</source>
        <translation>Columna «%1»: criterio %2, evaluador %3</translation>
    </message>
    <message>
        <source>Comes with Traitmark</source>
        <translation>Viene con Traitmark</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Confirm a level that could go on, such as 3 where there is a 3.5</source>
        <translation>Confirmar un nivel que podría continuar, como 3 cuando hay un 3.5</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Correlación</translation>
    </message>
    <message>
        <source>Could not be scored: mark it yourself</source>
        <translation>No se pudo puntuar: corrígela tú</translation>
    </message>
    <message>
        <source>Could not copy the backup %1.</source>
        <translation>No se pudo copiar la copia de seguridad %1.</translation>
    </message>
    <message>
        <source>Could not make the folder %1.</source>
        <translation>No se pudo crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Could not make the project: %1</source>
        <translation>No se pudo crear el proyecto: %1</translation>
    </message>
    <message>
        <source>Could not pack the file: %1</source>
        <translation>No se pudo comprimir el archivo: %1</translation>
    </message>
    <message>
        <source>Could not remove the backup %1.</source>
        <translation>No se pudo eliminar la copia de seguridad %1.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>Could not write a backup in %1.</source>
        <translation>No se pudo escribir una copia de seguridad en %1.</translation>
    </message>
    <message>
        <source>Counting words does as well as this model.</source>
        <translation>Contar palabras da tan buen resultado como este modelo.</translation>
    </message>
    <message>
        <source>Cross-validated QWK</source>
        <translation>QWK con validación cruzada</translation>
    </message>
    <message>
        <source>DSM</source>
        <translation>DSM</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Degradación</translation>
    </message>
    <message>
        <source>Dev QWK</source>
        <translation>QWK de desarrollo</translation>
    </message>
    <message>
        <source>Dev QWK is no figure to report, since the dev essays chose and calibrated the model: cross-validate for that. Compare only figures from the same essays.</source>
        <translation>El QWK de desarrollo no es una cifra para publicar, porque el modelo se eligió y se calibró con esas redacciones: para eso, haz una validación cruzada. Compara solo cifras de las mismas redacciones.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Differences by %1</source>
        <translation>Diferencias por %1</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Redacciones</translation>
    </message>
    <message>
        <source>Essays at each level</source>
        <translation>Redacciones en cada nivel</translation>
    </message>
    <message>
        <source>Essays at level %1
%2: %3
%4: %5</source>
        <translation>Redacciones en el nivel %1
%2: %3
%4: %5</translation>
    </message>
    <message>
        <source>Essays learned from</source>
        <translation>Redacciones con las que aprendió</translation>
    </message>
    <message>
        <source>Estimated time: %1. It is less if dev QWK stops rising early, or if a stopped run goes on.</source>
        <translation>Tiempo estimado: %1. Será menos si el QWK de desarrollo deja de subir pronto, o si se reanuda una ejecución detenida.</translation>
    </message>
    <message>
        <source>Even steps</source>
        <translation>Pasos iguales</translation>
    </message>
    <message>
        <source>Every rater of this round has been set aside.</source>
        <translation>Se ha apartado a todos los evaluadores de esta ronda.</translation>
    </message>
    <message>
        <source>Every score is yours or has been accepted.</source>
        <translation>Todas las puntuaciones son tuyas o están aceptadas.</translation>
    </message>
    <message>
        <source>Every trait needs a name.</source>
        <translation>Todos los criterios necesitan un nombre.</translation>
    </message>
    <message>
        <source>Exact, %</source>
        <translation>Exacta, %</translation>
    </message>
    <message>
        <source>Fairness by %1</source>
        <translation>Equidad por %1</translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation>No cumple</translation>
    </message>
    <message>
        <source>Fewer colloquial words</source>
        <translation>Menos palabras coloquiales</translation>
    </message>
    <message>
        <source>Fewer likely slips in capitals and punctuation</source>
        <translation>Menos posibles errores de mayúsculas y puntuación</translation>
    </message>
    <message>
        <source>Fewer likely slips in grammar</source>
        <translation>Menos posibles errores de gramática</translation>
    </message>
    <message>
        <source>Fewer likely slips in hamza, ta marbuta and common words</source>
        <translation>Menos posibles errores en la hamza, la ta marbuta y palabras comunes</translation>
    </message>
    <message>
        <source>Fewer linking words and phrases</source>
        <translation>Menos conectores y expresiones de enlace</translation>
    </message>
    <message>
        <source>Fewer linking words, such as “however” and “for example”</source>
        <translation>Menos conectores, como «however» y «for example»</translation>
    </message>
    <message>
        <source>Fewer words from beyond everyday vocabulary</source>
        <translation>Menos palabras ajenas al vocabulario cotidiano</translation>
    </message>
    <message>
        <source>Fewer words that are not in the dictionary</source>
        <translation>Menos palabras que no están en el diccionario</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamaño del archivo</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>Buscar un estudiante</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>First rating</source>
        <translation>Primera valoración</translation>
    </message>
    <message>
        <source>For %1 “%2”, %3 is %4, beyond ±%5, which may be chance.</source>
        <translation>Para %1 «%2», %3 es %4, más allá de ±%5, lo que puede deberse al azar.</translation>
    </message>
    <message>
        <source>For %1 “%2”, %3 is %4, beyond ±%5.</source>
        <translation>Para %1 «%2», %3 es %4, más allá de ±%5.</translation>
    </message>
    <message>
        <source>For %1, %2 has %3 in the project and %4 in the table.</source>
        <translation>En %1, %2 tiene %3 en el proyecto y %4 en la tabla.</translation>
    </message>
    <message>
        <source>For kappa, exact, adjacent and the heat map, a score between levels counts at the nearest, and half way goes up.</source>
        <translation>Para kappa, la concordancia exacta y adyacente y el mapa de calor, una puntuación entre dos niveles cuenta en el más cercano, y el punto medio sube.</translation>
    </message>
    <message>
        <source>Fourth fifth</source>
        <translation>Cuarto quinto</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>Full marks must be worth something.</source>
        <translation>La calificación máxima debe valer algo.</translation>
    </message>
    <message>
        <source>Give that level, and go on. Type 3.5 or 15 as it is written.</source>
        <translation>Dar ese nivel y seguir. Escribe 3.5 o 15 tal cual.</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Dadas por</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Graded: %L1 of %L2. Mean %3, median %4, lowest %5, highest %6.</source>
        <translation>Calificadas: %L1 de %L2. Media %3; mediana %4; mínima %5; máxima %6.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Groups of under %L1 essays are not checked.</source>
        <translation>No se comprueban los grupos de menos de %L1 redacciones.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Hardly any of it is Arabic words: it may be random letters, another language, or a file that was not read properly.</source>
        <translation>Casi no tiene palabras en árabe: pueden ser letras al azar, otro idioma o un archivo que no se leyó bien.</translation>
    </message>
    <message>
        <source>Hardly any of it is English words: it may be random letters, another language, or a file that was not read properly.</source>
        <translation>Casi no tiene palabras en inglés: pueden ser letras al azar, otro idioma o un archivo que no se leyó bien.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Highest fifth</source>
        <translation>Quinto superior</translation>
    </message>
    <message>
        <source>In about %1% of it the words follow one another as if by chance, not as they do in sentences.</source>
        <translation>En cerca del %1% del texto las palabras se suceden como al azar, no como en una oración.</translation>
    </message>
    <message>
        <source>In all, %L1 groups of %L2 fall short.</source>
        <translation>En total, %L1 grupos de %L2 no cumplen.</translation>
    </message>
    <message>
        <source>In the table of essays</source>
        <translation>En la tabla de redacciones</translation>
    </message>
    <message>
        <source>In “%1”, a level earns less than the one below it.</source>
        <translation>En «%1», un nivel vale menos que el anterior.</translation>
    </message>
    <message>
        <source>In “%1”, the top level earns nothing.</source>
        <translation>En «%1», el nivel más alto no vale nada.</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar desde una carpeta…</translation>
    </message>
    <message>
        <source>Installing the scorer</source>
        <translation>Instalando el puntuador</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>No se puede abrir: %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It goes on the student’s PDF and, where there is no id, finds their row in your gradebook.</source>
        <translation>Aparece en el PDF del estudiante y, si no hay id, sirve para encontrar su fila en tu libro de calificaciones.</translation>
    </message>
    <message>
        <source>It has %1 words, where the class typically has %2.</source>
        <translation>Tiene %1 palabras, cuando lo habitual en la clase es %2.</translation>
    </message>
    <message>
        <source>It has %L1 words, which is over the limit of %L2 for one essay.</source>
        <translation>Tiene %L1 palabras, más que el límite de %L2 por redacción.</translation>
    </message>
    <message>
        <source>It has a password, or is an old Word document under a new name. Open it and save it as .docx, without a password.</source>
        <translation>Tiene contraseña, o es un documento de Word antiguo con otro nombre. Ábrelo y guárdalo como .docx, sin contraseña.</translation>
    </message>
    <message>
        <source>It has a password. Save it again without one.</source>
        <translation>Tiene contraseña. Guárdalo de nuevo sin ella.</translation>
    </message>
    <message>
        <source>It has a password. Unpack the zip first.</source>
        <translation>Tiene contraseña. Descomprime primero el zip.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>No tiene texto.</translation>
    </message>
    <message>
        <source>It has only a heading or a title.</source>
        <translation>Solo tiene un encabezado o un título.</translation>
    </message>
    <message>
        <source>It is a zip too deep within other zips. Unpack it first.</source>
        <translation>Es un zip metido dentro de demasiados zips. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>It is an adjudicator&apos;s ruling, and not a rating.</source>
        <translation>Es la decisión de un árbitro, no una valoración.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>Está dañado o incompleto.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Download or save it again.</source>
        <translation>Está dañado o incompleto. Descárgalo o guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>It is damaged, or is not the .%1 file that its name says. Open it and save it again.</source>
        <translation>Está dañado, o no es el archivo .%1 que dice su nombre. Ábrelo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>It is damaged. Open it and save it again.</source>
        <translation>Está dañado. Ábrelo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>It is damaged: its part “%1” is missing.</source>
        <translation>Está dañado: le falta la parte «%1».</translation>
    </message>
    <message>
        <source>It is in Arabic, and this model reads only English.</source>
        <translation>Está en árabe, y este modelo solo lee inglés.</translation>
    </message>
    <message>
        <source>It is nearly the same as another essay in the class: they share %1% of their phrases.</source>
        <translation>Es casi igual que otra redacción de la clase: comparten el %1% de sus frases.</translation>
    </message>
    <message>
        <source>It is nearly the same as “%1”: they share %2% of their phrases.</source>
        <translation>Es casi igual que «%1»: comparten el %2% de sus frases.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1.</source>
        <translation>Tiene más niveles de anidación que el límite de %1.</translation>
    </message>
    <message>
        <source>It is not in Arabic, and this model reads only Arabic.</source>
        <translation>No está en árabe, y este modelo solo lee árabe.</translation>
    </message>
    <message>
        <source>It is not text, or it mixes encodings. Save it as UTF-8.</source>
        <translation>No es texto, o mezcla codificaciones. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>It is only a copy of the prompt.</source>
        <translation>Es solo una copia de la consigna.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB.</source>
        <translation>Supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pages.</source>
        <translation>Supera el límite de %1 páginas.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 cells.</source>
        <translation>Supera el límite de %L1 celdas.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 words or %L2 characters for one essay.</source>
        <translation>Supera el límite de %L1 palabras o %L2 caracteres por redacción.</translation>
    </message>
    <message>
        <source>It is renamed in every assignment. Give it the name of another class, and the two become one.</source>
        <translation>El nombre cambia en todas las tareas. Si le das el de otra clase, las dos se unen en una.</translation>
    </message>
    <message>
        <source>It is very short: the number of words to score is %1.</source>
        <translation>Es muy corta: el número de palabras que se puntúan es %1.</translation>
    </message>
    <message>
        <source>It is written in another language, and only English and Arabic can be scored.</source>
        <translation>Está escrita en otro idioma, y solo se pueden puntuar el inglés y el árabe.</translation>
    </message>
    <message>
        <source>It lacks an essay id or a rater, and is left out.</source>
        <translation>Le falta el id de la redacción o el evaluador, y se omite.</translation>
    </message>
    <message>
        <source>It may be off topic: it has few of the words that the class uses for this prompt.</source>
        <translation>Puede estar fuera de tema: tiene pocas de las palabras que la clase usa para esta consigna.</translation>
    </message>
    <message>
        <source>It may be off topic: it uses hardly any of the prompt&apos;s key words.</source>
        <translation>Puede estar fuera de tema: apenas usa las palabras clave de la consigna.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit allows.</source>
        <translation>Al descomprimirlo supera el límite permitido.</translation>
    </message>
    <message>
        <source>It was resubmitted after the packet was made, and is still to rate.</source>
        <translation>Se volvió a entregar después de crear el paquete, y sigue pendiente de valorar.</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is empty.</source>
        <translation>Su celda «%1» está vacía.</translation>
    </message>
    <message>
        <source>Its code page, %1, is unknown. Save it as .docx.</source>
        <translation>Su página de códigos, %1, es desconocida. Guárdalo como .docx.</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Su nuevo nombre</translation>
    </message>
    <message>
        <source>Its page %1 is a scan or a picture, so part of the essay may be missing. Ask for the typed document.</source>
        <translation>Su página %1 es un escaneo o una imagen, así que puede faltar parte de la redacción. Pide el documento de texto.</translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation>Su página %1 está dañada.</translation>
    </message>
    <message>
        <source>Its words seem to follow one another by chance, not as they do in sentences.</source>
        <translation>Sus palabras parecen sucederse al azar, no como en una oración.</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Keeps its grade; tick to replace</source>
        <translation>Conserva su calificación; marca para reemplazar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Alfa de Krippendorff</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>Largest disagreements</source>
        <translation>Mayores discrepancias</translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation>Te toca corregirlo.</translation>
    </message>
    <message>
        <source>Left for you to mark: %1.</source>
        <translation>Te toca corregir: %1.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Se omite: %1</translation>
    </message>
    <message>
        <source>Left out: %L1 of %L2 essays, which would get no score.</source>
        <translation>Se omiten %L1 de %L2 redacciones, que no recibirían puntuación.</translation>
    </message>
    <message>
        <source>Less in sentences that are very long or seem to run on</source>
        <translation>Menos texto en oraciones muy largas o que parecen encadenadas</translation>
    </message>
    <message>
        <source>Less repetition of its own phrases</source>
        <translation>Menos repetición de sus propias frases</translation>
    </message>
    <message>
        <source>Less varied words</source>
        <translation>Vocabulario menos variado</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>Nivel por nivel</translation>
    </message>
    <message>
        <source>Level in %1</source>
        <translation>Nivel en %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licencias…</translation>
    </message>
    <message>
        <source>Locked in Moodle: left as it is</source>
        <translation>Bloqueada en Moodle: se deja como está</translation>
    </message>
    <message>
        <source>Longer than most</source>
        <translation>Más larga que la mayoría</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lowest fifth</source>
        <translation>Quinto inferior</translation>
    </message>
    <message>
        <source>MAPLE on the features alone: the quickest, and it needs no download.</source>
        <translation>MAPLE solo con las características: lo más rápido, y no necesita descarga.</translation>
    </message>
    <message>
        <source>MAPLE: it reads with %1, and scores new prompts too.</source>
        <translation>MAPLE: lee con %1, y también puntúa consignas nuevas.</translation>
    </message>
    <message>
        <source>MAPLE: it tunes the top of %1, and scores new prompts too.</source>
        <translation>MAPLE: ajusta las capas superiores de %1, y también puntúa consignas nuevas.</translation>
    </message>
    <message>
        <source>MLPAS knows prompts by their text, and that of &quot;%1&quot; is the same as another assignment&apos;s. Give each assignment its own prompt.</source>
        <translation>MLPAS reconoce las consignas por su texto, y el de «%1» es igual al de otra tarea. Da a cada tarea su propia consigna.</translation>
    </message>
    <message>
        <source>MLPAS scores only prompts that it has seen, and this division leaves it no essay of some prompt to learn from.</source>
        <translation>MLPAS solo puntúa consignas que ha visto, y esta división no le deja ninguna redacción de alguna consigna con la que aprender.</translation>
    </message>
    <message>
        <source>MLPAS scores only prompts that it has seen: hold out essays instead, or switch unseenPrompts on.</source>
        <translation>MLPAS solo puntúa consignas que ha visto: reserva redacciones en su lugar, o activa unseenPrompts.</translation>
    </message>
    <message>
        <source>MLPAS: it tunes all of %1 to the prompts at hand.</source>
        <translation>MLPAS: ajusta todo %1 a las consignas disponibles.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln more essay(s), and the rest are fitted to your standard.</source>
        <translation>
            <numerusform>Corrige %Ln redacción más, y el resto se ajusta a tu forma de corregir.</numerusform>
            <numerusform>Corrige %Ln redacciones más, y el resto se ajusta a tu forma de corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark a few more, stronger or weaker than those so far.</source>
        <translation>Corrige algunas más, mejores o más flojas que las que llevas.</translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation>Corregir redacciones</translation>
    </message>
    <message>
        <source>Mark every trait of %1 before using it as an anchor, for practice or as a check.</source>
        <translation>Corrige todos los criterios de %1 antes de usarla como ancla, práctica o control.</translation>
    </message>
    <message>
        <source>Mark ten essays, strong and weak, and the rest are fitted to your standard.</source>
        <translation>Corrige diez redacciones, buenas y flojas, y el resto se ajusta a tu forma de corregir.</translation>
    </message>
    <message>
        <source>Mark this essay</source>
        <translation>Corregir esta redacción</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Corregida</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Media %1</translation>
    </message>
    <message>
        <source>Meets the rule</source>
        <translation>Cumple la regla</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Middle fifth</source>
        <translation>Quinto central</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>More colloquial words</source>
        <translation>Más palabras coloquiales</translation>
    </message>
    <message>
        <source>More in sentences that are very long or seem to run on</source>
        <translation>Más texto en oraciones muy largas o que parecen encadenadas</translation>
    </message>
    <message>
        <source>More likely slips in capitals and punctuation</source>
        <translation>Más posibles errores de mayúsculas y puntuación</translation>
    </message>
    <message>
        <source>More likely slips in grammar</source>
        <translation>Más posibles errores de gramática</translation>
    </message>
    <message>
        <source>More likely slips in hamza, ta marbuta and common words</source>
        <translation>Más posibles errores en la hamza, la ta marbuta y palabras comunes</translation>
    </message>
    <message>
        <source>More linking words and phrases</source>
        <translation>Más conectores y expresiones de enlace</translation>
    </message>
    <message>
        <source>More linking words, such as “however” and “for example”</source>
        <translation>Más conectores, como «however» y «for example»</translation>
    </message>
    <message>
        <source>More repetition of its own phrases</source>
        <translation>Más repetición de sus propias frases</translation>
    </message>
    <message>
        <source>More than one match: choose the essay</source>
        <translation>Más de una coincidencia: elige la redacción</translation>
    </message>
    <message>
        <source>More varied words</source>
        <translation>Vocabulario más variado</translation>
    </message>
    <message>
        <source>More words from beyond everyday vocabulary</source>
        <translation>Más palabras ajenas al vocabulario cotidiano</translation>
    </message>
    <message>
        <source>More words that are not in the dictionary</source>
        <translation>Más palabras que no están en el diccionario</translation>
    </message>
    <message>
        <source>Most of the essays are Arabic, so the model is too.</source>
        <translation>La mayoría de las redacciones están en árabe, así que el modelo también será de árabe.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln essay(s) to a class</source>
        <translation>
            <numerusform>Mover %Ln redacción a una clase</numerusform>
            <numerusform>Mover %Ln redacciones a una clase</numerusform>
        </translation>
    </message>
    <message>
        <source>My own points</source>
        <translation>Mis propios puntos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name a column to compare with: --model, or a second --human.</source>
        <translation>Indica una columna con la que comparar: --model, o un segundo --human.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>No essay has anything in a column &quot;%1&quot;.</source>
        <translation>Ninguna redacción tiene nada en una columna «%1».</translation>
    </message>
    <message>
        <source>No essay has the id “%1”.</source>
        <translation>Ninguna redacción tiene el id «%1».</translation>
    </message>
    <message>
        <source>No essay is left to be rated.</source>
        <translation>No queda ninguna redacción por valorar.</translation>
    </message>
    <message>
        <source>No essay: left as it is</source>
        <translation>Sin redacción: se deja como está</translation>
    </message>
    <message>
        <source>No fold had enough essays to measure agreement.</source>
        <translation>Ninguna partición tenía suficientes redacciones para medir la concordancia.</translation>
    </message>
    <message>
        <source>No other assignment in this project has the same traits on the same scales.</source>
        <translation>Ninguna otra tarea de este proyecto tiene los mismos criterios con las mismas escalas.</translation>
    </message>
    <message>
        <source>No rated essay has a column &quot;%1&quot;.</source>
        <translation>Ninguna redacción valorada tiene una columna «%1».</translation>
    </message>
    <message>
        <source>No rubric is rated on more than one prompt, so the method is MLPAS: it tunes the encoder to the prompts at hand, and scores only those.</source>
        <translation>Ninguna rúbrica se usa en más de una consigna, así que el método es MLPAS: ajusta el codificador a las consignas disponibles y solo puntúa esas.</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>Sin puntuación</translation>
    </message>
    <message>
        <source>No score for %1</source>
        <translation>Sin puntuación en %1</translation>
    </message>
    <message>
        <source>No trait can be learned. %1 The shipped models fit themselves to as few as ten marks, with no training.</source>
        <translation>No se puede aprender ningún criterio. %1 Los modelos incluidos se ajustan con solo diez notas, sin entrenamiento.</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Aún sin veredicto</translation>
    </message>
    <message>
        <source>None of the rated essays could be scored by this recipe. %1</source>
        <translation>Ninguna de las redacciones valoradas se pudo puntuar con esta receta. %1</translation>
    </message>
    <message>
        <source>None: the features alone</source>
        <translation>Ninguno: solo las características</translation>
    </message>
    <message>
        <source>Not accepted yet</source>
        <translation>Aún sin aceptar</translation>
    </message>
    <message>
        <source>Not all of these are folds: %1.</source>
        <translation>No todas estas son particiones: %1.</translation>
    </message>
    <message>
        <source>Not checked against a second rater: that takes %L1 essays rated twice.</source>
        <translation>Sin comprobar frente a un segundo evaluador: hacen falta %L1 redacciones valoradas dos veces.</translation>
    </message>
    <message>
        <source>Not checked by group.</source>
        <translation>Sin comprobar por grupos.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Sin comparar</translation>
    </message>
    <message>
        <source>Not compared, for lack of one of the two scores: %L1 of %L2.</source>
        <translation>Sin comparar, por faltar una de las dos puntuaciones: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>Not scored until your marks show that it can be.</source>
        <translation>No se puntúa hasta que tus notas muestren que se puede.</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>Aún sin puntuar</translation>
    </message>
    <message>
        <source>Not scored yet.</source>
        <translation>Aún sin puntuar.</translation>
    </message>
    <message>
        <source>Off topic</source>
        <translation>Fuera de tema</translation>
    </message>
    <message>
        <source>Only its own prompts</source>
        <translation>Solo sus propias consignas</translation>
    </message>
    <message>
        <source>Only what is each new prompt&apos;s own is trained. The prompts that &quot;%1&quot; knows already are scored as before.</source>
        <translation>Solo se entrena la parte propia de cada consigna nueva. Las que «%1» ya conoce se puntúan como antes.</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Otro idioma</translation>
    </message>
    <message>
        <source>Other rater</source>
        <translation>Otro evaluador</translation>
    </message>
    <message>
        <source>PRMSE</source>
        <translation>PRMSE</translation>
    </message>
    <message>
        <source>Part marked, part Traitmark’s</source>
        <translation>Parte corregida, parte de Traitmark</translation>
    </message>
    <message>
        <source>Part of it may be off topic: from about %1% to %2% of the way through, its words have little in common with the rest or with the class.</source>
        <translation>Una parte puede estar fuera de tema: entre el %1% y el %2% del texto, más o menos, sus palabras tienen poco en común con el resto o con la clase.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points not confirmed</source>
        <translation>Puntos sin confirmar</translation>
    </message>
    <message>
        <source>Points: lenient to the left, harsh to the right</source>
        <translation>Puntos: indulgente a la izquierda, severo a la derecha</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>Prompts learned from</source>
        <translation>Consignas con las que aprendió</translation>
    </message>
    <message>
        <source>QWK</source>
        <translation>QWK</translation>
    </message>
    <message>
        <source>QWK and its 95% interval; the rule asks for 0.70</source>
        <translation>QWK y su intervalo del 95%; la regla pide 0.70</translation>
    </message>
    <message>
        <source>QWK by prompt</source>
        <translation>QWK por consigna</translation>
    </message>
    <message>
        <source>QWK by trait</source>
        <translation>QWK por criterio</translation>
    </message>
    <message>
        <source>QWK is %1, correlation %2 and SMD %3.</source>
        <translation>QWK es %1, la correlación %2 y SMD %3.</translation>
    </message>
    <message>
        <source>QWK of word count</source>
        <translation>QWK del número de palabras</translation>
    </message>
    <message>
        <source>QWK on the essays that two raters share.</source>
        <translation>QWK en las redacciones que comparten dos evaluadores.</translation>
    </message>
    <message>
        <source>QWK, rater by rater</source>
        <translation>QWK, evaluador por evaluador</translation>
    </message>
    <message>
        <source>Quadratic weighted kappa, with its 95% interval: 1 is perfect agreement and 0 is chance.</source>
        <translation>Kappa con ponderación cuadrática y su intervalo del 95%: 1 es concordancia perfecta y 0 es azar.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Valorada</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Evaluador</translation>
    </message>
    <message>
        <source>Rater by rater</source>
        <translation>Evaluador por evaluador</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Raters of different panels share no essays, so their severities cannot be compared.</source>
        <translation>Los evaluadores de paneles distintos no comparten redacciones, así que su severidad no se puede comparar.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Rename a class</source>
        <translation>Cambiar el nombre de una clase</translation>
    </message>
    <message>
        <source>Rename this assignment</source>
        <translation>Cambiar el nombre de esta tarea</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Row %1 has the id “%2” too. Give each essay its own.</source>
        <translation>La fila %1 también tiene el id «%2». Da a cada redacción el suyo.</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>SMD</source>
        <translation>SMD</translation>
    </message>
    <message>
        <source>SMD is how far the two sides differ within a group, in standard deviations. DSM is what is left once their difference over all essays is taken out; below zero, the group loses by it. Groups of under %L1 are held back, and a verdict takes %L2.</source>
        <translation>SMD indica cuánto difieren las dos partes dentro de un grupo, en desviaciones estándar. DSM es lo que queda al descontar su diferencia en todas las redacciones; por debajo de cero, el grupo sale perdiendo. Los grupos de menos de %L1 no se muestran, y un veredicto requiere %L2.</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>Mismo nivel</translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation>Clase de ejemplo</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Saving the scorer</source>
        <translation>Guardando el puntuador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>Volver a puntuar</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Puntuar ahora</translation>
    </message>
    <message>
        <source>Score the essays first, so that the model can be the second reader.</source>
        <translation>Puntúa primero las redacciones, para que el modelo pueda ser el segundo lector.</translation>
    </message>
    <message>
        <source>Score this class again</source>
        <translation>Volver a puntuar esta clase</translation>
    </message>
    <message>
        <source>Score, on each essay&apos;s own scale</source>
        <translation>Puntuación, en la escala de cada redacción</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>Puntuador</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Scores essays trait by trait, on this computer. Its scores are a second opinion: the grade is yours to give.

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Puntúa redacciones criterio a criterio, en este equipo. Sus puntuaciones son una segunda opinión: la calificación la pones tú.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.</translation>
    </message>
    <message>
        <source>Scores fill in as they are ready. They are provisional until they have been fitted to your own marks.</source>
        <translation>Las puntuaciones aparecen a medida que están listas. Son provisionales hasta que se ajusten a tus notas.</translation>
    </message>
    <message>
        <source>Scores for %1 are provisional.</source>
        <translation>Las puntuaciones de %1 son provisionales.</translation>
    </message>
    <message>
        <source>Scores that are the model’s were not taken as marks: %1. Where one is yours, write “teacher” in its source column.</source>
        <translation>Las puntuaciones del modelo no se tomaron como notas: %1. Si alguna es tuya, escribe «teacher» en su columna de origen (source).</translation>
    </message>
    <message>
        <source>Scroll the essay</source>
        <translation>Desplazar la redacción</translation>
    </message>
    <message>
        <source>Second fifth</source>
        <translation>Segundo quinto</translation>
    </message>
    <message>
        <source>Second rating</source>
        <translation>Segunda valoración</translation>
    </message>
    <message>
        <source>See the manual</source>
        <translation>Consulta el manual</translation>
    </message>
    <message>
        <source>Set up without internet</source>
        <translation>Configurar sin internet</translation>
    </message>
    <message>
        <source>Several prompts are rated by one rubric, so the method is MAPLE: it trains in minutes, and scores new prompts too.</source>
        <translation>Varias consignas se valoran con una misma rúbrica, así que el método es MAPLE: se entrena en minutos y también puntúa consignas nuevas.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Severidad</translation>
    </message>
    <message>
        <source>Severity is how many points lower than the average rater someone puts the same essay. Drift is how much it rose from their first shared essay to their last.</source>
        <translation>La severidad indica cuántos puntos menos que el evaluador medio da alguien a la misma redacción. La deriva es cuánto aumentó entre su primera redacción compartida y la última.</translation>
    </message>
    <message>
        <source>Share of each rater&apos;s work done, %</source>
        <translation>Parte del trabajo hecha por cada evaluador, %</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartidas</translation>
    </message>
    <message>
        <source>Shorter than most</source>
        <translation>Más corta que la mayoría</translation>
    </message>
    <message>
        <source>Show or hide the prompt</source>
        <translation>Mostrar u ocultar la consigna</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Some of the model&apos;s scores are provisional: not yet fitted to your marks.</source>
        <translation>Algunas puntuaciones del modelo son provisionales: aún no se han ajustado a tus notas.</translation>
    </message>
    <message>
        <source>Some ratings lie between levels %1 apart. Kappa, exact and adjacent count them at the nearest; --step sets the levels.</source>
        <translation>Algunas valoraciones caen entre niveles separados por %1. Kappa y la concordancia exacta y adyacente las cuentan en el más cercano; --step fija los niveles.</translation>
    </message>
    <message>
        <source>Sort, accept, rename or remove</source>
        <translation>Ordenar, aceptar, cambiar el nombre o quitar</translation>
    </message>
    <message>
        <source>Standard deviations; the rule allows ±0.10</source>
        <translation>Desviaciones estándar; la regla admite ±0.10</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadístico</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stays excused; tick to replace</source>
        <translation>Sigue exento; marca para reemplazar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>Id del estudiante</translation>
    </message>
    <message>
        <source>Students at each level</source>
        <translation>Estudiantes en cada nivel</translation>
    </message>
    <message>
        <source>Students see its title on their PDFs.</source>
        <translation>Los estudiantes ven su título en sus PDF.</translation>
    </message>
    <message>
        <source>TRAITMARK_PRECISION must be fp32, bf16 or int8, not %1.</source>
        <translation>TRAITMARK_PRECISION debe ser fp32, bf16 o int8, no %1.</translation>
    </message>
    <message>
        <source>Take the mark back</source>
        <translation>Retirar la nota</translation>
    </message>
    <message>
        <source>That assignment is no longer in the project.</source>
        <translation>Esa tarea ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>That division leaves no essays to learn from, or none for dev.</source>
        <translation>Esa división no deja redacciones con las que aprender, o ninguna para desarrollo.</translation>
    </message>
    <message>
        <source>That essay has been removed.</source>
        <translation>Esa redacción se ha quitado.</translation>
    </message>
    <message>
        <source>That essay is no longer in the project.</source>
        <translation>Esa redacción ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>That rating round is no longer in the project.</source>
        <translation>Esa ronda de valoración ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>The arrows choose a square.</source>
        <translation>Las flechas eligen un cuadro.</translation>
    </message>
    <message>
        <source>The backbone &quot;%1&quot; is neither a folder nor a name on the Hugging Face hub, such as FacebookAI/roberta-base.</source>
        <translation>El modelo base «%1» no es una carpeta ni un nombre del hub de Hugging Face, como FacebookAI/roberta-base.</translation>
    </message>
    <message>
        <source>The backbone %1 is not on this computer, and HF_HUB_OFFLINE forbids downloading it. Unset that and try again, or install it from a folder: see traitmark backbone --help.</source>
        <translation>El modelo base %1 no está en este equipo, y HF_HUB_OFFLINE impide descargarlo. Quita esa variable y vuelve a intentarlo, o instálalo desde una carpeta: consulta traitmark backbone --help.</translation>
    </message>
    <message>
        <source>The backbone folder %1 has no %2.</source>
        <translation>La carpeta del modelo base %1 no tiene %2.</translation>
    </message>
    <message>
        <source>The column “%1” is named twice.</source>
        <translation>La columna «%1» se nombra dos veces.</translation>
    </message>
    <message>
        <source>The disk is full, or could not be written to. This change was not stored, and the project is as it was. Make room and try again.</source>
        <translation>El disco está lleno o no se pudo escribir en él. Este cambio no se guardó, y el proyecto sigue como estaba. Libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The document has no text: it is empty, or holds only pictures.</source>
        <translation>El documento no tiene texto: está vacío o solo contiene imágenes.</translation>
    </message>
    <message>
        <source>The essay before or after</source>
        <translation>La redacción anterior o siguiente</translation>
    </message>
    <message>
        <source>The essays that you marked in the assignments ticked here help to score this one, along with those that you mark in it.</source>
        <translation>Las redacciones que corregiste en las tareas marcadas aquí ayudan a puntuar esta, junto con las que corrijas en ella.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The first rating, unless adjudicated</source>
        <translation>La primera valoración, salvo arbitraje</translation>
    </message>
    <message>
        <source>The folder %1 could not be made. It may need an administrator.</source>
        <translation>No se pudo crear la carpeta %1. Puede que haga falta un administrador.</translation>
    </message>
    <message>
        <source>The folder cannot be opened.</source>
        <translation>No se puede abrir la carpeta.</translation>
    </message>
    <message>
        <source>The groups&apos; highest ratings run from %1 to %2. If they are on different scales, only each group&apos;s own QWK counts.</source>
        <translation>Las valoraciones más altas de los grupos van de %1 a %2. Si usan escalas distintas, solo cuenta el QWK de cada grupo.</translation>
    </message>
    <message>
        <source>The id is missing.</source>
        <translation>Falta el id.</translation>
    </message>
    <message>
        <source>The interval of QWK spans %1, so more essays could change this.</source>
        <translation>El intervalo de QWK incluye %1, así que esto podría cambiar con más redacciones.</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Traitmark.</source>
        <translation>El idioma cambiará la próxima vez que inicies Traitmark.</translation>
    </message>
    <message>
        <source>The mean of the ratings</source>
        <translation>La media de las valoraciones</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not among the models on this computer. Import its file, or choose another model.</source>
        <translation>El modelo «%1» no está entre los de este equipo. Importa su archivo o elige otro modelo.</translation>
    </message>
    <message>
        <source>The model %1 scores any prompt as it is.</source>
        <translation>El modelo %1 ya puntúa cualquier consigna tal como está.</translation>
    </message>
    <message>
        <source>The most accurate scorer has to be downloaded once. A computer without internet can have it from a memory stick or a shared folder.

1. On a computer with internet, open this window and choose “Save a copy”.
2. On the one without, choose “Install from a folder”, and pick that copy.</source>
        <translation>El puntuador más preciso hay que descargarlo una vez. Un equipo sin internet puede recibirlo de una memoria USB o de una carpeta compartida.

1. En un equipo con internet, abre esta ventana y elige «Guardar una copia».
2. En el que no tiene, elige «Instalar desde una carpeta» y selecciona esa copia.</translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation>La tabla pegada</translation>
    </message>
    <message>
        <source>The project is as it was on %1.</source>
        <translation>El proyecto está como estaba el %1.</translation>
    </message>
    <message>
        <source>The project is damaged. Open one of its backups, in the folder beside it.</source>
        <translation>El proyecto está dañado. Abre una de sus copias de seguridad, en la carpeta que tiene al lado.</translation>
    </message>
    <message>
        <source>The project or its folder is read-only, or has been moved. Nothing was changed. Copy the project to a folder of your own, and open the copy.</source>
        <translation>El proyecto o su carpeta es de solo lectura, o se ha movido. No se cambió nada. Copia el proyecto a una carpeta tuya y abre la copia.</translation>
    </message>
    <message>
        <source>The prompt and the rubric can only be read with a backbone.</source>
        <translation>La consigna y la rúbrica solo se pueden leer con un modelo base.</translation>
    </message>
    <message>
        <source>The rating of &quot;%1&quot; has no rater.</source>
        <translation>La valoración de «%1» no tiene evaluador.</translation>
    </message>
    <message>
        <source>The ratings of %1 are set aside.</source>
        <translation>Las valoraciones de %1 están apartadas.</translation>
    </message>
    <message>
        <source>The recipe has wordings for &quot;%1&quot;, and no rated assignment has that title.</source>
        <translation>La receta tiene formulaciones para «%1», y ninguna tarea valorada lleva ese título.</translation>
    </message>
    <message>
        <source>The round “%1” is closed, and takes no changes until it is reopened.</source>
        <translation>La ronda «%1» está cerrada, y no admite cambios hasta que se reabra.</translation>
    </message>
    <message>
        <source>The row “%1” is taken for a summary and left out.</source>
        <translation>La fila «%1» se toma por un resumen y se omite.</translation>
    </message>
    <message>
        <source>The rubric has no trait &quot;%1&quot;.</source>
        <translation>La rúbrica no tiene el criterio «%1».</translation>
    </message>
    <message>
        <source>The rubric has two traits named &quot;%1&quot;.</source>
        <translation>La rúbrica tiene dos criterios llamados «%1».</translation>
    </message>
    <message>
        <source>The rubric is damaged: a trait has no scale.</source>
        <translation>La rúbrica está dañada: un criterio no tiene escala.</translation>
    </message>
    <message>
        <source>The run cannot be saved, so if it is stopped it may have to start again. %1</source>
        <translation>La ejecución no se puede guardar, así que si se detiene puede tener que empezar de nuevo. %1</translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2.</source>
        <translation>El mismo nivel que tú en %L1 de %L2.</translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2; still provisional.</source>
        <translation>El mismo nivel que tú en %L1 de %L2; aún provisional.</translation>
    </message>
    <message>
        <source>The scorer for Arabic essays (720 MB)</source>
        <translation>El puntuador de redacciones en árabe (720 MB)</translation>
    </message>
    <message>
        <source>The scorer for English essays (500 MB)</source>
        <translation>El puntuador de redacciones en inglés (500 MB)</translation>
    </message>
    <message>
        <source>The scorer is installed, and needs no internet.</source>
        <translation>El puntuador está instalado, y no necesita internet.</translation>
    </message>
    <message>
        <source>The scorer is saved in %1. Take it to the other computer.</source>
        <translation>El puntuador se guardó en %1. Llévalo al otro equipo.</translation>
    </message>
    <message>
        <source>The scores are fitted to your marks. Accept those that you agree with, and you can hand them back.</source>
        <translation>Las puntuaciones están ajustadas a tus notas. Acepta aquellas con las que estés de acuerdo y podrás devolverlas.</translation>
    </message>
    <message>
        <source>The step must lead from the lowest level exactly to the highest, in at most 1,000 steps.</source>
        <translation>El paso debe llevar del nivel más bajo exactamente al más alto, en 1000 pasos como mucho.</translation>
    </message>
    <message>
        <source>The student handed in a link. Download the document that it leads to.</source>
        <translation>El estudiante entregó un enlace. Descarga el documento al que lleva.</translation>
    </message>
    <message>
        <source>The student typed nothing.</source>
        <translation>El estudiante no escribió nada.</translation>
    </message>
    <message>
        <source>The student’s name</source>
        <translation>Nombre del estudiante</translation>
    </message>
    <message>
        <source>The sum of two ratings</source>
        <translation>La suma de dos valoraciones</translation>
    </message>
    <message>
        <source>The table has a header and no essays.</source>
        <translation>La tabla tiene encabezado, pero ninguna redacción.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>The text of essay “%1” is empty.</source>
        <translation>El texto de la redacción «%1» está vacío.</translation>
    </message>
    <message>
        <source>The trait before or after</source>
        <translation>El criterio anterior o siguiente</translation>
    </message>
    <message>
        <source>The two scores are not independent. For a verdict on raters, compare one rating with another.</source>
        <translation>Las dos puntuaciones no son independientes. Para un veredicto sobre los evaluadores, compara una valoración con otra.</translation>
    </message>
    <message>
        <source>The usual acceptance rule: QWK and correlation at least 0.70 and at most 0.10 under those of two raters; SMD within ±0.15, and within ±0.10 for each group.</source>
        <translation>La regla de aceptación habitual: QWK y correlación de al menos 0.70 y como mucho 0.10 por debajo de los de dos evaluadores; SMD dentro de ±0.15, y dentro de ±0.10 en cada grupo.</translation>
    </message>
    <message>
        <source>The whole project goes back to the time that you choose. What it holds now is backed up first, so you can come back to it.</source>
        <translation>Todo el proyecto vuelve al momento que elijas. Antes se hace una copia de lo que contiene ahora, para que puedas recuperarlo.</translation>
    </message>
    <message>
        <source>There are no files in it.</source>
        <translation>No contiene archivos.</translation>
    </message>
    <message>
        <source>There are too few essays to link so many raters.</source>
        <translation>Hay muy pocas redacciones para enlazar a tantos evaluadores.</translation>
    </message>
    <message>
        <source>There is a model named &quot;%1&quot; already.</source>
        <translation>Ya hay un modelo llamado «%1».</translation>
    </message>
    <message>
        <source>There is already a file of this name. Choose another.</source>
        <translation>Ya hay un archivo con este nombre. Elige otro.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Give one of %2, or the path of a model file.</source>
        <translation>No hay ningún modelo «%1». Indica uno de estos: %2, o la ruta de un archivo de modelo.</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;. Give one of %2, or a JSON file.</source>
        <translation>No hay ninguna receta «%1». Indica una de estas: %2, o un archivo JSON.</translation>
    </message>
    <message>
        <source>There is no rubric file or template “%1”. The templates are: %2.</source>
        <translation>No hay ningún archivo ni plantilla de rúbrica «%1». Las plantillas son: %2.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>No existe ese proyecto.</translation>
    </message>
    <message>
        <source>These ratings are model-labelled: a model gave them, not a person. They say nothing about agreement with people.</source>
        <translation>Estas valoraciones están etiquetadas por un modelo: no las dio una persona. No dicen nada sobre la concordancia con personas.</translation>
    </message>
    <message>
        <source>These scores are from &quot;%1&quot;, which needs no download and is a little less accurate than &quot;%2&quot;. %3</source>
        <translation>Estas puntuaciones son de «%1», que no necesita descarga y es algo menos preciso que «%2». %3</translation>
    </message>
    <message>
        <source>These scores are provisional.</source>
        <translation>Estas puntuaciones son provisionales.</translation>
    </message>
    <message>
        <source>This PDF has no text: it is blank, or a scan or a photograph. Ask for the typed document.</source>
        <translation>Este PDF no tiene texto: está en blanco, o es un escaneo o una fotografía. Pide el documento de texto.</translation>
    </message>
    <message>
        <source>This attempt has no file, only Blackboard&apos;s receipt.</source>
        <translation>Este intento no tiene archivo, solo el comprobante de Blackboard.</translation>
    </message>
    <message>
        <source>This file is not a Traitmark project.</source>
        <translation>Este archivo no es un proyecto de Traitmark.</translation>
    </message>
    <message>
        <source>This is a folder, where a file is needed.</source>
        <translation>Es una carpeta, y hace falta un archivo.</translation>
    </message>
    <message>
        <source>This is a picture, and pictures are not read. Ask for the typed document.</source>
        <translation>Es una imagen, y las imágenes no se leen. Pide el documento de texto.</translation>
    </message>
    <message>
        <source>This is a rubric, not a table of essays, so it was not scored.</source>
        <translation>Es una rúbrica, no una tabla de redacciones, así que no se puntuó.</translation>
    </message>
    <message>
        <source>This is a table or a zip, where one document is needed.</source>
        <translation>Es una tabla o un zip, y hace falta un solo documento.</translation>
    </message>
    <message>
        <source>This is an Apple Pages document. In Pages, choose File &gt; Export To &gt; Word.</source>
        <translation>Es un documento de Apple Pages. En Pages, elige Archivo &gt; Exportar a &gt; Word.</translation>
    </message>
    <message>
        <source>This is an old Excel workbook, or one with a password. Save it as .xlsx without a password, or as CSV.</source>
        <translation>Es un libro de Excel antiguo, o con contraseña. Guárdalo como .xlsx sin contraseña, o como CSV.</translation>
    </message>
    <message>
        <source>This is an old Word document. Open it and save it as .docx.</source>
        <translation>Es un documento de Word antiguo. Ábrelo y guárdalo como .docx.</translation>
    </message>
    <message>
        <source>This is not a table that can be read. Save it as .xlsx or CSV.</source>
        <translation>No es una tabla que se pueda leer. Guárdala como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>This is not a text document. Save the essay as .odt or .docx.</source>
        <translation>No es un documento de texto. Guarda la redacción como .odt o .docx.</translation>
    </message>
    <message>
        <source>This is now the cross-validated figure of your model &quot;%1&quot;.</source>
        <translation>Esta es ahora la cifra de validación cruzada de tu modelo «%1».</translation>
    </message>
    <message>
        <source>This is only a link to a Google Doc. In Google Docs, choose File &gt; Download &gt; Microsoft Word.</source>
        <translation>Es solo un enlace a un documento de Google. En Documentos de Google, elige Archivo &gt; Descargar &gt; Microsoft Word.</translation>
    </message>
    <message>
        <source>This kind of file is not read. Save the essay as .docx, .odt, .rtf, .pdf, .html, .md or .txt.</source>
        <translation>Este tipo de archivo no se lee. Guarda la redacción como .docx, .odt, .rtf, .pdf, .html, .md o .txt.</translation>
    </message>
    <message>
        <source>This project has no backups yet. One is made for every hour or so in which you work on it.</source>
        <translation>Este proyecto aún no tiene copias de seguridad. Se hace una por cada hora, más o menos, que trabajas en él.</translation>
    </message>
    <message>
        <source>This project is from a newer Traitmark (format %1; this version reads up to %2). Update Traitmark to open it.</source>
        <translation>Este proyecto es de un Traitmark más reciente (formato %1; esta versión lee hasta el %2). Actualiza Traitmark para abrirlo.</translation>
    </message>
    <message>
        <source>This rater has no essays left to begin.</source>
        <translation>A este evaluador no le quedan redacciones por empezar.</translation>
    </message>
    <message>
        <source>This spreadsheet is not read. Save it as .xlsx or CSV.</source>
        <translation>Esta hoja de cálculo no se lee. Guárdala como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>This table has no column “text”, so it was not scored. Its columns are: %1.</source>
        <translation>Esta tabla no tiene una columna «text», así que no se puntuó. Sus columnas son: %1.</translation>
    </message>
    <message>
        <source>To reach %1:</source>
        <translation>Para llegar al %1:</translation>
    </message>
    <message>
        <source>Total (%)</source>
        <translation>Total (%)</translation>
    </message>
    <message>
        <source>Total (out of %1)</source>
        <translation>Total (sobre %1)</translation>
    </message>
    <message>
        <source>Totals out of %1</source>
        <translation>Totales sobre %1</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Traitmark’s</source>
        <translation>De Traitmark</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Criterios</translation>
    </message>
    <message>
        <source>Type the name of a class that you have, or of a new one.</source>
        <translation>Escribe el nombre de una clase que ya tengas, o el de una nueva.</translation>
    </message>
    <message>
        <source>Type two or more numbers with spaces between: 0 10 15 20.</source>
        <translation>Escribe dos o más números separados por espacios: 0 10 15 20.</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Deshacer, rehacer</translation>
    </message>
    <message>
        <source>Urgent concern</source>
        <translation>Alerta urgente</translation>
    </message>
    <message>
        <source>Use it for every trait</source>
        <translation>Usarla en todos los criterios</translation>
    </message>
    <message>
        <source>Use your standard from other assignments</source>
        <translation>Usar tu forma de corregir de otras tareas</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Waiting for your marks.</source>
        <translation>A la espera de tus notas.</translation>
    </message>
    <message>
        <source>When prompts are added to a model, only these settings can change: %1.</source>
        <translation>Al añadir consignas a un modelo, solo pueden cambiar estos ajustes: %1.</translation>
    </message>
    <message>
        <source>While marking</source>
        <translation>Al corregir</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Will be filled in</source>
        <translation>Se rellenará</translation>
    </message>
    <message>
        <source>Will be replaced</source>
        <translation>Se reemplazará</translation>
    </message>
    <message>
        <source>With 95% intervals.</source>
        <translation>Con intervalos del 95%.</translation>
    </message>
    <message>
        <source>With 95% intervals. Degradation is the model&apos;s figure minus the second rater&apos;s, both against the first rating of the same essays.</source>
        <translation>Con intervalos del 95%. La degradación es la cifra del modelo menos la del segundo evaluador, ambas frente a la primera valoración de las mismas redacciones.</translation>
    </message>
    <message>
        <source>With no backbone, only MAPLE on the features can be trained.</source>
        <translation>Sin modelo base, solo se puede entrenar MAPLE con las características.</translation>
    </message>
    <message>
        <source>With so few essays, the default model may do as well: it fits itself to your ratings without training.</source>
        <translation>Con tan pocas redacciones, el modelo predeterminado puede rendir igual: se ajusta a tus valoraciones sin entrenamiento.</translation>
    </message>
    <message>
        <source>Without seeing them, Traitmark gave the same level as you on %L1 of your %L2 marks.</source>
        <translation>Sin verlas, Traitmark dio el mismo nivel que tú en %L1 de tus %L2 notas.</translation>
    </message>
    <message>
        <source>Word count alone</source>
        <translation>Solo el número de palabras</translation>
    </message>
    <message>
        <source>Write a comment; Esc returns to the traits</source>
        <translation>Escribir un comentario; Esc vuelve a los criterios</translation>
    </message>
    <message>
        <source>You are past %1:</source>
        <translation>Has superado el %1:</translation>
    </message>
    <message>
        <source>You have this model already, as &quot;%1&quot;.</source>
        <translation>Ya tienes este modelo, como «%1».</translation>
    </message>
    <message>
        <source>You marked an earlier draft, which this one has replaced.</source>
        <translation>Corregiste un borrador anterior, al que este ha reemplazado.</translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation>Tus niveles</translation>
    </message>
    <message>
        <source>a web page came in place of the file</source>
        <translation>llegó una página web en lugar del archivo</translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation>según la columna «%1»</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>no se muestra</translation>
    </message>
    <message>
        <source>it does not have the checksum that the model names</source>
        <translation>no tiene la suma de verificación que indica el modelo</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>moving to a class</source>
        <translation>el cambio de clase</translation>
    </message>
    <message>
        <source>needs a model and ratings</source>
        <translation>requiere un modelo y valoraciones</translation>
    </message>
    <message>
        <source>no essay rated twice</source>
        <translation>ninguna valorada dos veces</translation>
    </message>
    <message>
        <source>no word counts</source>
        <translation>sin número de palabras</translation>
    </message>
    <message>
        <source>not rated over time</source>
        <translation>sin valoraciones a lo largo del tiempo</translation>
    </message>
    <message>
        <source>prompt</source>
        <translation>consigna</translation>
    </message>
    <message>
        <source>raters vary more than essays</source>
        <translation>los evaluadores varían más que las redacciones</translation>
    </message>
    <message>
        <source>renaming a class</source>
        <translation>el cambio de nombre de una clase</translation>
    </message>
    <message>
        <source>renaming a student</source>
        <translation>el cambio de nombre de un estudiante</translation>
    </message>
    <message>
        <source>renaming the assignment</source>
        <translation>el cambio de nombre de la tarea</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>scores do not vary</source>
        <translation>las puntuaciones no varían</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tabulador</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>se cortó la conexión</translation>
    </message>
    <message>
        <source>too few essays</source>
        <translation>muy pocas redacciones</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>criterio</translation>
    </message>
    <message>
        <source>“%1” could be more than one essay. Give the whole id.</source>
        <translation>«%1» puede ser más de una redacción. Escribe el id completo.</translation>
    </message>
    <message>
        <source>“%1” is judged on only some of these essays. Choose it under Compare to see the others on the same ones.</source>
        <translation>«%1» solo se juzga en algunas de estas redacciones. Elígelo en Comparar para ver a los demás en las mismas.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” learned from %Ln of these essays, which (does|do) not count for it.</source>
        <translation>
            <numerusform>«%1» aprendió de %Ln de estas redacciones, que no cuenta para ese modelo.</numerusform>
            <numerusform>«%1» aprendió de %Ln de estas redacciones, que no cuentan para ese modelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a number, and is left out.</source>
        <translation>«%1» en la columna «%2» no es un número, y se omite.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is off the scale, and is left out.</source>
        <translation>«%1» en la columna «%2» está fuera de la escala, y se omite.</translation>
    </message>
</context>
<context>
    <name>traitmark::Activity</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln hours left</source>
        <translation>
            <numerusform>%1 de %2, queda cerca de %Ln hora</numerusform>
            <numerusform>%1 de %2, quedan cerca de %Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln minutes left</source>
        <translation>
            <numerusform>%1 de %2, queda cerca de %Ln minuto</numerusform>
            <numerusform>%1 de %2, quedan cerca de %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln seconds left</source>
        <translation>
            <numerusform>%1 de %2, queda cerca de %Ln segundo</numerusform>
            <numerusform>%1 de %2, quedan cerca de %Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloading the scorer, this once only</source>
        <translation>Descargando el puntuador, solo esta vez</translation>
    </message>
</context>
<context>
    <name>traitmark::AddDialog</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>A new assignment</source>
        <translation>Una tarea nueva</translation>
    </message>
    <message>
        <source>Add essays</source>
        <translation>Añadir redacciones</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Añadir a</translation>
    </message>
    <message numerus="yes">
        <source>An assignment for each of its %Ln prompt(s)</source>
        <translation>
            <numerusform>Una tarea para su %Ln consigna</numerusform>
            <numerusform>Una tarea para cada una de sus %Ln consignas</numerusform>
        </translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation>Elige una carpeta de redacciones</translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation>Elige una rúbrica</translation>
    </message>
    <message>
        <source>Choose essays, a zip or a table</source>
        <translation>Elige redacciones, un zip o una tabla</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Redacciones</translation>
    </message>
    <message>
        <source>Essays, zips and tables (%1);;All files (*)</source>
        <translation>Redacciones, zips y tablas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Keep the project in</source>
        <translation>Guardar el proyecto en</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Se guarda en</translation>
    </message>
    <message>
        <source>My own, from a spreadsheet…</source>
        <translation>La mía, desde una hoja de cálculo…</translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation>Nueva tarea</translation>
    </message>
    <message>
        <source>None chosen yet</source>
        <translation>Aún no has elegido nada</translation>
    </message>
    <message>
        <source>Optional, such as Period 3</source>
        <translation>Opcional, como Grupo 3</translation>
    </message>
    <message>
        <source>Paste what the students were asked. It is optional, and lets Traitmark flag essays that are off topic or copy it.</source>
        <translation>Pega lo que se pidió a los estudiantes. Es opcional, y permite a Traitmark avisar de las redacciones que están fuera de tema o lo copian.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Leyendo la tabla</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation>Puntuar las redacciones</translation>
    </message>
    <message>
        <source>Start from the standard that I marked to there</source>
        <translation>Partir de cómo corregí allí</translation>
    </message>
    <message>
        <source>The rubric could not be read</source>
        <translation>No se pudo leer la rúbrica</translation>
    </message>
    <message>
        <source>The same as in “%1”</source>
        <translation>La misma que en «%1»</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Traitmark project (*.traitmark)</source>
        <translation>Proyecto de Traitmark (*.traitmark)</translation>
    </message>
    <message>
        <source>Zip or files…</source>
        <translation>Zip o archivos…</translation>
    </message>
</context>
<context>
    <name>traitmark::AdjudicationView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>An essay comes here when its ratings are too far apart, or when a rater gives it a code.</source>
        <translation>Una redacción llega aquí cuando sus valoraciones distan demasiado, o cuando un evaluador le pone un código.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Essay %L1</source>
        <translation>Redacción %L1</translation>
    </message>
    <message>
        <source>Essays to adjudicate</source>
        <translation>Redacciones por arbitrar</translation>
    </message>
    <message>
        <source>I have dealt with this</source>
        <translation>Ya me he ocupado de esto</translation>
    </message>
    <message>
        <source>Needs a ruling</source>
        <translation>Requiere una decisión</translation>
    </message>
    <message>
        <source>Nothing to adjudicate</source>
        <translation>Nada que arbitrar</translation>
    </message>
    <message>
        <source>See whose essay this is</source>
        <translation>Ver de quién es esta redacción</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Your ruling</source>
        <translation>Tu decisión</translation>
    </message>
    <message>
        <source>Your ruling on %1</source>
        <translation>Tu decisión sobre %1</translation>
    </message>
</context>
<context>
    <name>traitmark::AgreementPage</name>
    <message>
        <source>%1 tables</source>
        <translation>%1 - tablas</translation>
    </message>
    <message>
        <source>A model is never judged on essays that it learned from. To judge how it was trained on these, cross-validate its recipe.</source>
        <translation>Un modelo nunca se juzga con las redacciones de las que aprendió. Para juzgar su entrenamiento con estas, haz una validación cruzada de su receta.</translation>
    </message>
    <message>
        <source>Add a roster</source>
        <translation>Añadir una lista de estudiantes</translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation>Añadir una lista…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation>Informe de concordancia</translation>
    </message>
    <message>
        <source>Agreement takes two scores for the same essays: the model&apos;s and your marks, or those of two raters. Ratings from a table are imported on the Rating rounds page.</source>
        <translation>La concordancia requiere dos puntuaciones de las mismas redacciones: las del modelo y tus notas, o las de dos evaluadores. Las valoraciones de una tabla se importan en la página Rondas.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Essays with both scores: %L1 of %L2</source>
        <translation>Redacciones con ambas puntuaciones: %L1 de %L2</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>Ir a Modelos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Look at all assignments</source>
        <translation>Ver todas las tareas</translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation>Corregir redacciones</translation>
    </message>
    <message>
        <source>Mark some of its essays, or have them rated in a round.</source>
        <translation>Corrige algunas de sus redacciones, o haz que las valoren en una ronda.</translation>
    </message>
    <message>
        <source>No essay has both of these scores</source>
        <translation>Ninguna redacción tiene estas dos puntuaciones</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Nothing to compare in this assignment</source>
        <translation>Nada que comparar en esta tarea</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Reading the roster</source>
        <translation>Leyendo la lista</translation>
    </message>
    <message>
        <source>Reference scores</source>
        <translation>Puntuaciones de referencia</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Saved %1, and its tables as CSV in the folder “%2” beside it.</source>
        <translation>Se guardó %1, y sus tablas como CSV en la carpeta «%2», a su lado.</translation>
    </message>
    <message>
        <source>Scores to judge</source>
        <translation>Puntuaciones que se juzgan</translation>
    </message>
    <message>
        <source>Scoring the essays…</source>
        <translation>Puntuando las redacciones…</translation>
    </message>
    <message>
        <source>The figures follow.</source>
        <translation>Después aparecerán las cifras.</translation>
    </message>
    <message>
        <source>The figures were not worked out</source>
        <translation>No se calcularon las cifras</translation>
    </message>
    <message>
        <source>The roster covers %L1 of %L2 essays. You can now group them by: %3.</source>
        <translation>La lista cubre %L1 de %L2 redacciones. Ahora puedes agruparlas por: %3.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Working out agreement</source>
        <translation>Calculando la concordancia</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>Calculando las cifras…</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Escribiendo el informe</translation>
    </message>
    <message>
        <source>with</source>
        <comment>Compare one score with another</comment>
        <translation>con</translation>
    </message>
</context>
<context>
    <name>traitmark::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>traitmark::Chart</name>
    <message>
        <source>Image (*.png);;PDF (*.pdf)</source>
        <translation>Imagen (*.png);;PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Guardar gráfico…</translation>
    </message>
    <message>
        <source>Saving the chart</source>
        <translation>Guardando el gráfico</translation>
    </message>
</context>
<context>
    <name>traitmark::CrossValidationView</name>
    <message>
        <source>Agreement by prompt</source>
        <translation>Concordancia por consigna</translation>
    </message>
    <message>
        <source>Agreement by trait</source>
        <translation>Concordancia por criterio</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>CSV (*.csv);;Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>Cobertura, %</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Exact, %</source>
        <translation>Exacta, %</translation>
    </message>
    <message>
        <source>Mean of the prompts</source>
        <translation>Media de las consignas</translation>
    </message>
    <message>
        <source>Mean of the traits</source>
        <translation>Media de los criterios</translation>
    </message>
    <message numerus="yes">
        <source>On the held-out essays of %Ln fold(s), the mean QWK is %1 over traits and %2 over prompts.</source>
        <translation>
            <numerusform>En las redacciones reservadas de %Ln partición, el QWK medio es %1 por criterios y %2 por consignas.</numerusform>
            <numerusform>En las redacciones reservadas de %Ln particiones, el QWK medio es %1 por criterios y %2 por consignas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>QWK</source>
        <translation>QWK</translation>
    </message>
    <message>
        <source>Save the tables</source>
        <translation>Guardar las tablas</translation>
    </message>
    <message>
        <source>Save the tables…</source>
        <translation>Guardar las tablas…</translation>
    </message>
    <message>
        <source>Saving the tables</source>
        <translation>Guardando las tablas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>sd is over the folds. Bias is the model&apos;s mean lead over people, in levels. Covered is how often the 80% interval held the rating.</source>
        <translation>La DE es entre particiones. El sesgo es cuánto supera de media el modelo a las personas, en niveles. La cobertura es con qué frecuencia el intervalo del 80% contuvo la valoración.</translation>
    </message>
</context>
<context>
    <name>traitmark::Deliveries</name>
    <message>
        <source>%1 feedback</source>
        <translation>%1 - comentarios</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>%1 - rellenado</translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation>%1 - calificaciones</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <translation>%1 - resumen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no grade yet, and so no PDF.</source>
        <translation>
            <numerusform>%Ln redacción aún no tiene calificación, y por tanto tampoco PDF.</numerusform>
            <numerusform>%Ln redacciones aún no tienen calificación, y por tanto tampoco PDF.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Choose the file that you exported from Canvas or Moodle</source>
        <translation>Elige el archivo que exportaste de Canvas o Moodle</translation>
    </message>
    <message>
        <source>Choose where to put the folder of PDFs</source>
        <translation>Elige dónde poner la carpeta de los PDF</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Libro de Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Reading the gradebook</source>
        <translation>Leyendo el libro de calificaciones</translation>
    </message>
    <message>
        <source>Save the class summary</source>
        <translation>Guardar el resumen de la clase</translation>
    </message>
    <message>
        <source>Save the filled copy</source>
        <translation>Guardar la copia rellenada</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln PDF(s) in “%1”.</source>
        <translation>
            <numerusform>Se guardó %Ln PDF en «%1».</numerusform>
            <numerusform>Se guardaron %Ln PDF en «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln grade(s). Now upload %1 to your platform.</source>
        <translation>
            <numerusform>Se escribió %Ln calificación. Ahora sube %1 a tu plataforma.</numerusform>
            <numerusform>Se escribieron %Ln calificaciones. Ahora sube %1 a tu plataforma.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>traitmark::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.xlsx);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>traitmark::Distribution</name>
    <message>
        <source>%1 across the class</source>
        <translation>%1 en toda la clase</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) at %1</source>
        <translation>
            <numerusform>%Ln redacción en %1</numerusform>
            <numerusform>%Ln redacciones en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s), average %1</source>
        <translation>
            <numerusform>%Ln redacción, media de %1</numerusform>
            <numerusform>%Ln redacciones, media de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Distribution of the class</source>
        <translation>Distribución de la clase</translation>
    </message>
    <message>
        <source>No essay shown has a score for it.</source>
        <translation>Ninguna redacción mostrada tiene puntuación en él.</translation>
    </message>
</context>
<context>
    <name>traitmark::EditMenu</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayActions</name>
    <message>
        <source>%1 scores</source>
        <translation>%1 - puntuaciones</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message numerus="yes">
        <source>Accept Traitmark’s scores for %Ln essay(s)?</source>
        <translation>
            <numerusform>¿Aceptar las puntuaciones de Traitmark de %Ln redacción?</numerusform>
            <numerusform>¿Aceptar las puntuaciones de Traitmark de %Ln redacciones?</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted scores can go to a gradebook and to students, and stay as they are when you mark more essays. They do not count as your marks.</source>
        <translation>Las puntuaciones aceptadas pueden ir a un libro de calificaciones y a los estudiantes, y no cambian cuando corriges más redacciones. No cuentan como notas tuyas.</translation>
    </message>
    <message>
        <source>All of them are waiting in Review.</source>
        <translation>Todas están pendientes en Revisar.</translation>
    </message>
    <message>
        <source>Also delete the project&apos;s backups, which hold copies</source>
        <translation>Eliminar también las copias de seguridad del proyecto, que lo contienen</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx);;JSON (*.json)</source>
        <translation>Tabla CSV (*.csv);;Libro de Excel (*.xlsx);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Essays that may be this student’s</source>
        <translation>Redacciones que pueden ser de este estudiante</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>Exportar puntuaciones</translation>
    </message>
    <message>
        <source>Exporting scores</source>
        <translation>Exportando las puntuaciones</translation>
    </message>
    <message>
        <source>Import your marks: a table of id and one column a trait</source>
        <translation>Importa tus notas: una tabla con id y una columna por criterio</translation>
    </message>
    <message>
        <source>Importing marks</source>
        <translation>Importando las notas</translation>
    </message>
    <message numerus="yes">
        <source>Its rubric and %Ln essay(s) are erased from the project with their marks and comments. This cannot be undone.</source>
        <translation>
            <numerusform>Su rúbrica y %Ln redacción se borran del proyecto con sus notas y comentarios. No se puede deshacer.</numerusform>
            <numerusform>Su rúbrica y %Ln redacciones se borran del proyecto con sus notas y comentarios. No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the %Ln essay(s) waiting in Review</source>
        <translation>
            <numerusform>Excluir %Ln redacción pendiente en Revisar</numerusform>
            <numerusform>Excluir %Ln redacciones pendientes en Revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Omitidas: %L1.</translation>
    </message>
    <message>
        <source>Marks imported: %L1.</source>
        <translation>Notas importadas: %L1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln essay(s)?</source>
        <translation>
            <numerusform>¿Quitar %Ln redacción?</numerusform>
            <numerusform>¿Quitar %Ln redacciones?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the assignment “%1”?</source>
        <translation>¿Quitar la tarea «%1»?</translation>
    </message>
    <message>
        <source>Remove the student %1?</source>
        <translation>¿Quitar al estudiante %1?</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Quitando</translation>
    </message>
    <message>
        <source>Show which, and why</source>
        <translation>Ver cuáles y por qué</translation>
    </message>
    <message>
        <source>Some are still provisional: they have not been fitted to your own marks.</source>
        <translation>Algunas siguen siendo provisionales: no se han ajustado a tus notas.</translation>
    </message>
    <message>
        <source>The essays ticked are erased, with their marks and comments. Check that each is this student’s: this cannot be undone.</source>
        <translation>Las redacciones marcadas se borran, con sus notas y comentarios. Comprueba que todas son de este estudiante: no se puede deshacer.</translation>
    </message>
    <message>
        <source>The text, marks and comments are erased from the project. This cannot be undone.</source>
        <translation>El texto, las notas y los comentarios se borran del proyecto. No se puede deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>There (is|are) %Ln more.</source>
        <translation>
            <numerusform>Hay %Ln más.</numerusform>
            <numerusform>Hay %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>These essays have no score to accept.</source>
        <translation>Estas redacciones no tienen ninguna puntuación que aceptar.</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayPanel</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept its scores</source>
        <translation>Aceptar sus puntuaciones</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Not yet fitted to your own marks</source>
        <translation>Aún sin ajustar a tus notas</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisional</translation>
    </message>
    <message>
        <source>The essay and its explanation</source>
        <translation>La redacción y su explicación</translation>
    </message>
    <message>
        <source>What you write here goes on the student’s PDF.</source>
        <translation>Lo que escribas aquí aparece en el PDF del estudiante.</translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation>Por qué esta puntuación</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation>Retirar la aceptación</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayTableModel</name>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Ordenando</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayView</name>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
</context>
<context>
    <name>traitmark::EssaysPage</name>
    <message numerus="yes">
        <source>%Ln marked by you</source>
        <translation>
            <numerusform>%Ln corregida por ti</numerusform>
            <numerusform>%Ln corregidas por ti</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept scores…</source>
        <translation>Aceptar puntuaciones…</translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation>Añadir redacciones…</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>All essays</source>
        <translation>Todas las redacciones</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Redacciones</translation>
    </message>
    <message>
        <source>Essays and their scores</source>
        <translation>Redacciones y sus puntuaciones</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>Buscar un estudiante</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Con aviso</translation>
    </message>
    <message>
        <source>Italics: provisional     Outlined: a person&apos;s mark     ✓ Accepted</source>
        <translation>Cursiva: provisional     Con borde: nota de una persona     ✓ Aceptada</translation>
    </message>
    <message>
        <source>Marked by you</source>
        <translation>Corregidas por ti</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>No essay matches. Clear the search, or show all essays.</source>
        <translation>Ninguna redacción coincide. Borra la búsqueda o muestra todas las redacciones.</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>Sin aceptar</translation>
    </message>
    <message>
        <source>Not marked by you</source>
        <translation>No corregidas por ti</translation>
    </message>
    <message>
        <source>Which essays to show</source>
        <translation>Qué redacciones mostrar</translation>
    </message>
    <message>
        <source>Without a score</source>
        <translation>Sin puntuación</translation>
    </message>
    <message>
        <source>scorer: %1</source>
        <translation>puntuador: %1</translation>
    </message>
</context>
<context>
    <name>traitmark::Explanation</name>
    <message>
        <source>%1: you gave %2</source>
        <translation>%1: diste %2</translation>
    </message>
    <message>
        <source>A strength</source>
        <translation>Un punto fuerte</translation>
    </message>
    <message>
        <source>A weakness</source>
        <translation>Un punto débil</translation>
    </message>
    <message>
        <source>Comparing it with the class…</source>
        <translation>Comparándola con la clase…</translation>
    </message>
    <message>
        <source>Comparing with the class</source>
        <translation>Comparando con la clase</translation>
    </message>
    <message>
        <source>Nothing that was measured sets it apart from the class.</source>
        <translation>Nada de lo que se midió la distingue de la clase.</translation>
    </message>
    <message>
        <source>Of the essays you marked, most like it</source>
        <translation>Las más parecidas de las que corregiste</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The rubric says: %1</source>
        <translation>La rúbrica dice: %1</translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation>Qué la distingue</translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation>Por qué esta puntuación</translation>
    </message>
</context>
<context>
    <name>traitmark::GradebookDialog</name>
    <message>
        <source>%1 (out of %2)</source>
        <translation>%1 (sobre %2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (matches|match) nobody: %1. To place one, choose it in its student’s row.</source>
        <translation>
            <numerusform>%Ln redacción no corresponde a nadie: %1. Para asociar una, elígela en la fila de su estudiante.</numerusform>
            <numerusform>%Ln redacciones no corresponden a nadie: %1. Para asociar una, elígela en la fila de su estudiante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Ya están: %L1.</translation>
    </message>
    <message>
        <source>Check each match</source>
        <translation>Comprueba cada coincidencia</translation>
    </message>
    <message>
        <source>Choose the column to fill in.</source>
        <translation>Elige la columna que quieres rellenar.</translation>
    </message>
    <message>
        <source>Choose this assignment’s column</source>
        <translation>Elige la columna de esta tarea</translation>
    </message>
    <message>
        <source>Column to fill in</source>
        <translation>Columna que se rellena</translation>
    </message>
    <message>
        <source>Criteria that your rubric lacks, left as they are: %1.</source>
        <translation>Criterios que no están en tu rúbrica y se dejan como están: %1.</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Existing grades kept: %L1.</source>
        <translation>Calificaciones que se conservan: %L1.</translation>
    </message>
    <message>
        <source>Fill in the column</source>
        <translation>Rellenar la columna</translation>
    </message>
    <message>
        <source>For you to match: %L1.</source>
        <translation>Debes asociar tú: %L1.</translation>
    </message>
    <message>
        <source>Grades to write: %L1.</source>
        <translation>Calificaciones por escribir: %L1.</translation>
    </message>
    <message>
        <source>Locked: %L1.</source>
        <translation>Bloqueadas: %L1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>No essay: %L1.</source>
        <translation>Sin redacción: %L1.</translation>
    </message>
    <message>
        <source>Not ready: %L1.</source>
        <translation>Sin terminar: %L1.</translation>
    </message>
    <message>
        <source>Replace all existing grades, but leave EX</source>
        <translation>Reemplazar todas las calificaciones existentes, salvo EX</translation>
    </message>
    <message>
        <source>Save the filled copy…</source>
        <translation>Guardar la copia rellenada…</translation>
    </message>
</context>
<context>
    <name>traitmark::HandBackPage</name>
    <message>
        <source>%1; waiting in Review</source>
        <translation>%1; pendiente en Revisar</translation>
    </message>
    <message>
        <source>%L1 of %L2 ready to hand back. The rest stay blank, and never become 0.</source>
        <translation>Listas para devolver: %L1 de %L2. El resto queda en blanco, y nunca pasa a ser 0.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) waiting. None goes out until you accept it.</source>
        <translation>
            <numerusform>Hay %Ln redacción pendiente. Ninguna sale hasta que la aceptes.</numerusform>
            <numerusform>Hay %Ln redacciones pendientes. Ninguna sale hasta que la aceptes.</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Confirm the points</source>
        <translation>1. Confirma los puntos</translation>
    </message>
    <message>
        <source>2. Accept Traitmark’s scores</source>
        <translation>2. Acepta las puntuaciones de Traitmark</translation>
    </message>
    <message>
        <source>3. Fill in your gradebook</source>
        <translation>3. Rellena tu libro de calificaciones</translation>
    </message>
    <message>
        <source>4. Give feedback</source>
        <translation>4. Da tus comentarios</translation>
    </message>
    <message>
        <source>A page for each student, with levels, what they mean and your comment.</source>
        <translation>Una página por estudiante, con los niveles, lo que significan y tu comentario.</translation>
    </message>
    <message>
        <source>Accept all…</source>
        <translation>Aceptar todas…</translation>
    </message>
    <message>
        <source>Accept selected</source>
        <translation>Aceptar la selección</translation>
    </message>
    <message>
        <source>Across the term</source>
        <translation>En todo el periodo</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Check and confirm…</source>
        <translation>Revisar y confirmar…</translation>
    </message>
    <message>
        <source>Class summary…</source>
        <translation>Resumen de la clase…</translation>
    </message>
    <message>
        <source>Confirmed, with full marks worth %1.</source>
        <translation>Confirmados, con una calificación máxima de %1.</translation>
    </message>
    <message>
        <source>Every essay is ready to hand back.</source>
        <translation>Todas las redacciones están listas para devolver.</translation>
    </message>
    <message>
        <source>Export it from Canvas or Moodle and choose that file. You see every match first.</source>
        <translation>Expórtalo de Canvas o Moodle y elige ese archivo. Antes verás cada coincidencia.</translation>
    </message>
    <message>
        <source>Fill in my export…</source>
        <translation>Rellenar mi exportación…</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>None is waiting.</source>
        <translation>No hay ninguna pendiente.</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Read the essay</source>
        <translation>Leer la redacción</translation>
    </message>
    <message>
        <source>Say how much each trait counts, and what each level earns.</source>
        <translation>Indica cuánto cuenta cada criterio y cuánto vale cada nivel.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Spreadsheet…</source>
        <translation>Hoja de cálculo…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Student PDFs…</source>
        <translation>PDF por estudiante…</translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation>Esta tarea</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation>Retirar la aceptación</translation>
    </message>
</context>
<context>
    <name>traitmark::ImportDialog</name>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>Checking ratings</source>
        <translation>Comprobando las valoraciones</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Dadas por</translation>
    </message>
    <message>
        <source>Holds levels of</source>
        <translation>Contiene niveles de</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import ratings from %1</source>
        <translation>Importar valoraciones de %1</translation>
    </message>
    <message>
        <source>Left out: %L1, as listed here.</source>
        <translation>Omitidas: %L1, que se indican aquí.</translation>
    </message>
    <message>
        <source>New ratings stored: %L1.</source>
        <translation>Valoraciones nuevas guardadas: %L1.</translation>
    </message>
    <message>
        <source>Not everything was taken</source>
        <translation>No se incorporó todo</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Rater of %1</source>
        <translation>Evaluador de %1</translation>
    </message>
    <message>
        <source>Ratings to import: %L1.</source>
        <translation>Valoraciones por importar: %L1.</translation>
    </message>
    <message>
        <source>Replace the project&apos;s</source>
        <translation>Reemplazar las del proyecto</translation>
    </message>
    <message>
        <source>The essay&apos;s id is in</source>
        <translation>El id de la redacción está en</translation>
    </message>
    <message>
        <source>The table has essays of other assignments too</source>
        <translation>La tabla también tiene redacciones de otras tareas</translation>
    </message>
    <message>
        <source>Trait of %1</source>
        <translation>Criterio de %1</translation>
    </message>
    <message>
        <source>Where they differ, the project&apos;s rating was kept. If you replace it, it stays in the history.</source>
        <translation>Donde difieren, se conservó la valoración del proyecto. Si la reemplazas, queda en el historial.</translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation>según la columna «%1»</translation>
    </message>
</context>
<context>
    <name>traitmark::Importer</name>
    <message>
        <source>%1 (you marked the earlier draft)</source>
        <translation>%1 (corregiste el borrador anterior)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be used.</source>
        <translation>
            <numerusform>%Ln no se pudo usar.</numerusform>
            <numerusform>%Ln no se pudieron usar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (was|were) here already.</source>
        <translation>
            <numerusform>%Ln redacción ya estaba aquí.</numerusform>
            <numerusform>%Ln redacciones ya estaban aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln essay(s).</source>
        <translation>
            <numerusform>Se añadió %Ln redacción.</numerusform>
            <numerusform>Se añadieron %Ln redacciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Essays are still being added. Try again when that has finished.</source>
        <translation>Aún se están añadiendo redacciones. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>No essay was added.</source>
        <translation>No se añadió ninguna redacción.</translation>
    </message>
    <message>
        <source>Open a project, or a rater&apos;s packet</source>
        <translation>Abrir un proyecto o un paquete de evaluador</translation>
    </message>
    <message>
        <source>Projects and packets (*.traitmark *.tmpacket);;All files (*)</source>
        <translation>Proyectos y paquetes (*.traitmark *.tmpacket);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading essays</source>
        <translation>Leyendo las redacciones</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>Replace %Ln essay(s) with the new version(s)?</source>
        <translation>
            <numerusform>¿Reemplazar %Ln redacción por la versión nueva?</numerusform>
            <numerusform>¿Reemplazar %Ln redacciones por las versiones nuevas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Resubmitted essays</source>
        <translation>Redacciones entregadas de nuevo</translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation>Clase de ejemplo</translation>
    </message>
    <message>
        <source>These differ from the essays that you have. If you replace them they are scored again; your marks and comments stay, and any that you marked go to Review.</source>
        <translation>Estas difieren de las redacciones que tienes. Si las reemplazas, se vuelven a puntuar; tus notas y comentarios se conservan, y las que corregiste pasan a Revisar.</translation>
    </message>
</context>
<context>
    <name>traitmark::LearningCharts</name>
    <message>
        <source>Dev QWK</source>
        <translation>QWK de desarrollo</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Partición %1</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Último valor: %1</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Pérdida de entrenamiento</translation>
    </message>
</context>
<context>
    <name>traitmark::LevelModel</name>
    <message>
        <source>Add a description</source>
        <translation>Añade una descripción</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añade un nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>traitmark::LibraryView</name>
    <message numerus="yes">
        <source>%1, from %Ln essay(s)</source>
        <translation>
            <numerusform>%1, de %Ln redacción</numerusform>
            <numerusform>%1, de %Ln redacciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Add prompts…</source>
        <translation>Añadir consignas…</translation>
    </message>
    <message>
        <source>Comes with Traitmark</source>
        <translation>Viene con Traitmark</translation>
    </message>
    <message>
        <source>Cross-validate…</source>
        <translation>Validación cruzada…</translation>
    </message>
    <message>
        <source>Delete the model</source>
        <translation>Eliminar el modelo</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Deleting the model</source>
        <translation>Eliminando el modelo</translation>
    </message>
    <message>
        <source>Every trait</source>
        <translation>Todos los criterios</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Exportar el modelo</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>Exportando el modelo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Models (*.tmodel)</source>
        <translation>Modelos (*.tmodel)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No trait</source>
        <translation>Ningún criterio</translation>
    </message>
    <message>
        <source>Of this rubric, it knows</source>
        <translation>De esta rúbrica, conoce</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Cambiar el nombre de «%1»</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Renaming the model</source>
        <translation>Cambiando el nombre del modelo</translation>
    </message>
    <message>
        <source>Score this assignment with it</source>
        <translation>Puntuar esta tarea con él</translation>
    </message>
    <message>
        <source>Scores this assignment</source>
        <translation>Puntúa esta tarea</translation>
    </message>
    <message>
        <source>Select several to compare them.</source>
        <translation>Selecciona varios para compararlos.</translation>
    </message>
    <message>
        <source>The selected models</source>
        <translation>Los modelos seleccionados</translation>
    </message>
    <message>
        <source>This cannot be undone. The scores that it gave stay, but an assignment that uses it needs another model before it can be scored again.</source>
        <translation>No se puede deshacer. Las puntuaciones que dio se conservan, pero una tarea que lo use necesitará otro modelo para volver a puntuarse.</translation>
    </message>
</context>
<context>
    <name>traitmark::MainWindow</name>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Quit before this has finished?</source>
        <translation>¿Salir antes de que esto termine?</translation>
    </message>
</context>
<context>
    <name>traitmark::MapChart</name>
    <message>
        <source>After the projection</source>
        <translation>Después de la proyección</translation>
    </message>
    <message>
        <source>Before the projection</source>
        <translation>Antes de la proyección</translation>
    </message>
    <message>
        <source>Map of essays</source>
        <translation>Mapa de redacciones</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrows move, and Enter lists the essays in view.</source>
        <translation>Más y menos amplían y reducen, las flechas mueven, e Intro enumera las redacciones a la vista.</translation>
    </message>
    <message>
        <source>Prototype %L1 of %L2 for %3</source>
        <translation>Prototipo %L1 de %L2 de %3</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototipos</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>más alto</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>más bajo</translation>
    </message>
</context>
<context>
    <name>traitmark::MapPage</name>
    <message numerus="yes">
        <source>%Ln assignment(s) (is|are) left out. %1</source>
        <translation>
            <numerusform>Se omite %Ln tarea. %1</numerusform>
            <numerusform>Se omiten %Ln tareas. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dot(s), one for each trait of each essay.</source>
        <translation>
            <numerusform>%Ln punto, uno por cada criterio de cada redacción.</numerusform>
            <numerusform>%Ln puntos, uno por cada criterio de cada redacción.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s). Those that the model reads alike lie together.</source>
        <translation>
            <numerusform>%Ln redacción. Las que el modelo ve parecidas quedan juntas.</numerusform>
            <numerusform>%Ln redacciones. Las que el modelo ve parecidas quedan juntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>Todos los criterios</translation>
    </message>
    <message>
        <source>Loading the map</source>
        <translation>Cargando el mapa</translation>
    </message>
    <message>
        <source>Loading the map…</source>
        <translation>Cargando el mapa…</translation>
    </message>
    <message>
        <source>Make again</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Make the map</source>
        <translation>Crear el mapa</translation>
    </message>
    <message>
        <source>Making the map</source>
        <translation>Creando el mapa</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Creando el mapa…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Nothing to map</source>
        <translation>Nada que poner en el mapa</translation>
    </message>
    <message>
        <source>Reading the essays…</source>
        <translation>Leyendo las redacciones…</translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation>Puntuar las redacciones</translation>
    </message>
    <message>
        <source>The essays have not been read</source>
        <translation>Las redacciones no se han leído</translation>
    </message>
    <message>
        <source>The map follows once they are read.</source>
        <translation>El mapa aparece cuando estén leídas.</translation>
    </message>
    <message>
        <source>The map shows what the model makes of them.</source>
        <translation>El mapa muestra cómo las ve el modelo.</translation>
    </message>
    <message>
        <source>The map was not finished</source>
        <translation>El mapa no se terminó</translation>
    </message>
    <message>
        <source>The model scores no essay on this trait. The Essays page says why.</source>
        <translation>El modelo no puntúa ninguna redacción en este criterio. La página Redacciones explica por qué.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Criterio</translation>
    </message>
</context>
<context>
    <name>traitmark::MapView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Before the projection</source>
        <translation>Antes de la proyección</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorear por</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Drag over a region to list its essays here.</source>
        <translation>Arrastra sobre una zona para ver aquí sus redacciones.</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Explore the map</source>
        <translation>Explora el mapa</translation>
    </message>
    <message>
        <source>In the region: %L1</source>
        <translation>En la zona: %L1</translation>
    </message>
    <message>
        <source>MLPAS projects each prompt&apos;s embeddings in a way of its own. This shows the same essays before that step too.</source>
        <translation>MLPAS proyecta las representaciones de cada consigna de una forma propia. Esto muestra también las mismas redacciones antes de ese paso.</translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, and the gaps between clusters, have none.</source>
        <translation>Solo la cercanía significa algo: los ejes y los huecos entre grupos, no.</translation>
    </message>
    <message>
        <source>Point at an essay to see which it is, and click to read it.</source>
        <translation>Señala una redacción para ver cuál es, y haz clic para leerla.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>Prototipos</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Scroll to zoom. Hold Shift and drag to move.</source>
        <translation>Usa la rueda para ampliar. Mantén Mayús y arrastra para moverte.</translation>
    </message>
    <message>
        <source>The model&apos;s typical essay at each level of a trait, drawn among the essays nearest to it.</source>
        <translation>La redacción típica de cada nivel de un criterio según el modelo, dibujada entre las redacciones más cercanas a ella.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ajustar a la vista</translation>
    </message>
</context>
<context>
    <name>traitmark::MarkPage</name>
    <message>
        <source>%L1 of %L2 marked</source>
        <translation>%L1 de %L2 corregidas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked</source>
        <translation>
            <numerusform>%Ln corregida</numerusform>
            <numerusform>%Ln corregidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choosing the essays most worth marking</source>
        <translation>Eligiendo las redacciones que más conviene corregir</translation>
    </message>
    <message>
        <source>Essays marked</source>
        <translation>Redacciones corregidas</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Mark ten essays, and the rest of the class is scored to your standard.</source>
        <translation>Corrige diez redacciones, y el resto de la clase se puntúa según tu forma de corregir.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>See the class</source>
        <translation>Ver la clase</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Start with the first essay</source>
        <translation>Empezar por la primera</translation>
    </message>
    <message>
        <source>The class is now scored to your standard. You can stop here, or mark more to bring it closer.</source>
        <translation>La clase ya está puntuada según tu forma de corregir. Puedes parar aquí, o corregir más para afinarla.</translation>
    </message>
    <message>
        <source>The essay before (%1)</source>
        <translation>La redacción anterior (%1)</translation>
    </message>
    <message>
        <source>The next essay (%1)</source>
        <translation>La redacción siguiente (%1)</translation>
    </message>
    <message>
        <source>This is done as soon as every essay has been read.</source>
        <translation>Estará listo en cuanto se hayan leído todas las redacciones.</translation>
    </message>
    <message>
        <source>This mark may be for the earlier draft. Type it again to keep it.</source>
        <translation>Puede que esta nota sea del borrador anterior. Escríbela de nuevo para conservarla.</translation>
    </message>
    <message>
        <source>To change a mark, choose the essay on the Essays page and press Mark.</source>
        <translation>Para cambiar una nota, elige la redacción en la página Redacciones y pulsa Corregir.</translation>
    </message>
    <message>
        <source>Traitmark gave %1.</source>
        <translation>Traitmark dio %1.</translation>
    </message>
    <message>
        <source>Type a level     ↑ ↓ trait     ← → essay     Space scrolls</source>
        <translation>Escribe un nivel     ↑ ↓ criterio     ← → redacción     Espacio desplaza</translation>
    </message>
    <message>
        <source>You have marked every essay</source>
        <translation>Has corregido todas las redacciones</translation>
    </message>
</context>
<context>
    <name>traitmark::MarkingWidget</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment (Ctrl+M)</source>
        <translation>Comentario (Ctrl+M)</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>Show or hide the prompt (Ctrl+P)</source>
        <translation>Mostrar u ocultar la consigna (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>traitmark::MatchModel</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Obtenida</translation>
    </message>
    <message>
        <source>Essay (click to change)</source>
        <translation>Redacción (clic para cambiar)</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>En el libro</translation>
    </message>
    <message>
        <source>Matched by</source>
        <translation>Asociada por</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Asociando</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No essay</source>
        <translation>Sin redacción</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ti</translation>
    </message>
</context>
<context>
    <name>traitmark::Menus</name>
    <message>
        <source>&amp;About Traitmark</source>
        <translation>&amp;Acerca de Traitmark</translation>
    </message>
    <message>
        <source>&amp;Add essays…</source>
        <translation>&amp;Añadir redacciones…</translation>
    </message>
    <message>
        <source>&amp;Assignment</source>
        <translation>&amp;Tarea</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>&amp;Cerrar el proyecto</translation>
    </message>
    <message>
        <source>&amp;Export scores…</source>
        <translation>&amp;Exportar puntuaciones…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>I&amp;r a</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Import my marks…</source>
        <translation>&amp;Importar mis notas…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;New assignment…</source>
        <translation>&amp;Nueva tarea…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Abrir un proyecto…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Remove this assignment…</source>
        <translation>&amp;Quitar esta tarea…</translation>
    </message>
    <message>
        <source>&amp;Score again</source>
        <translation>&amp;Volver a puntuar</translation>
    </message>
    <message>
        <source>&amp;Use my standard from other assignments…</source>
        <translation>&amp;Usar mi forma de corregir de otras tareas…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Re&amp;name this assignment…</source>
        <translation>Cambiar el &amp;nombre de esta tarea…</translation>
    </message>
    <message>
        <source>Rename a &amp;class…</source>
        <translation>Cambiar el nombre de una &amp;clase…</translation>
    </message>
    <message>
        <source>Restore from a &amp;backup…</source>
        <translation>Restaurar una copia de se&amp;guridad…</translation>
    </message>
    <message>
        <source>Set up &amp;without internet…</source>
        <translation>&amp;Configurar sin internet…</translation>
    </message>
    <message>
        <source>Try the &amp;sample class</source>
        <translation>&amp;Probar la clase de ejemplo</translation>
    </message>
</context>
<context>
    <name>traitmark::MissingScores</name>
    <message numerus="yes">
        <source>%Ln assignment(s) (has|have) not been scored by a model.</source>
        <translation>
            <numerusform>%Ln tarea no se ha puntuado con un modelo.</numerusform>
            <numerusform>%Ln tareas no se han puntuado con un modelo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) (has|have) not been scored by “%1”.</source>
        <translation>
            <numerusform>%Ln tarea no se ha puntuado con «%1».</numerusform>
            <numerusform>%Ln tareas no se han puntuado con «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) could not be scored. %1</source>
        <translation>
            <numerusform>%Ln tarea no se pudo puntuar. %1</numerusform>
            <numerusform>%Ln tareas no se pudieron puntuar. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) will then show its scores in the place of another model&apos;s. Those are kept for comparing, and marks and accepted scores do not change.</source>
        <translation>
            <numerusform>%Ln tarea mostrará sus puntuaciones en lugar de las de otro modelo. Esas se conservan para comparar, y las notas y las puntuaciones aceptadas no cambian.</numerusform>
            <numerusform>%Ln tareas mostrarán sus puntuaciones en lugar de las de otro modelo. Esas se conservan para comparar, y las notas y las puntuaciones aceptadas no cambian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Puntuar ahora</translation>
    </message>
    <message>
        <source>Score with “%1”?</source>
        <translation>¿Puntuar con «%1»?</translation>
    </message>
    <message>
        <source>Scoring essays</source>
        <translation>Puntuando las redacciones</translation>
    </message>
</context>
<context>
    <name>traitmark::ModelsPage</name>
    <message>
        <source>A cross-validation was stopped before its end.</source>
        <translation>Una validación cruzada se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>A run is under way. Wait for it, or cancel it.</source>
        <translation>Hay una ejecución en curso. Espera a que termine o cancélala.</translation>
    </message>
    <message>
        <source>Added “%1” to your models.</source>
        <translation>Se añadió «%1» a tus modelos.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Comprobando el modelo</translation>
    </message>
    <message>
        <source>Cross-validate a recipe…</source>
        <translation>Validar una receta…</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Listing the models</source>
        <translation>Buscando los modelos</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Models (*.tmodel);;All files (*)</source>
        <translation>Modelos (*.tmodel);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>The model “%1” is not on this computer. The scores that it gave are kept, but to score again, import its file or choose another model.</source>
        <translation>El modelo «%1» no está en este equipo. Las puntuaciones que dio se conservan, pero para volver a puntuar, importa su archivo o elige otro modelo.</translation>
    </message>
    <message>
        <source>The training of “%1” was stopped before its end.</source>
        <translation>El entrenamiento de «%1» se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>This assignment is scored by %1.</source>
        <translation>Esta tarea se puntúa con %1.</translation>
    </message>
    <message>
        <source>This assignment will be scored by %1.</source>
        <translation>Esta tarea se puntuará con %1.</translation>
    </message>
    <message>
        <source>This assignment will be scored by the default model.</source>
        <translation>Esta tarea se puntuará con el modelo predeterminado.</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Entrenar un modelo…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Use the default model</source>
        <translation>Usar el modelo predeterminado</translation>
    </message>
</context>
<context>
    <name>traitmark::Page</name>
    <message>
        <source>Add a folder of essays, a download from your learning platform or a table, or drop one on this window.</source>
        <translation>Añade una carpeta de redacciones, una descarga de tu plataforma educativa o una tabla, o suéltala en esta ventana.</translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation>Añadir redacciones…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Redacciones</translation>
    </message>
    <message>
        <source>For assessment staff</source>
        <translation>Para equipos de evaluación</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>No essays yet</source>
        <translation>Aún no hay redacciones</translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
</context>
<context>
    <name>traitmark::Phrase</name>
    <message>
        <source>%1 has fewer positions than config.json says</source>
        <translation>%1 tiene menos posiciones de las que indica config.json</translation>
    </message>
    <message>
        <source>%1 holds something that is not a number</source>
        <translation>%1 contiene algo que no es un número</translation>
    </message>
    <message>
        <source>%1 is %2, and only %3 is supported</source>
        <translation>%1 es %2, y solo se admite %3</translation>
    </message>
    <message>
        <source>%1 layers cannot be tuned where %2 are run.</source>
        <translation>No se pueden ajustar %1 capas si se ejecutan %2.</translation>
    </message>
    <message>
        <source>%1 should have the shape %2 and has %3</source>
        <translation>%1 debería tener la forma %2 y tiene %3</translation>
    </message>
    <message>
        <source>A recipe has no setting &quot;%1&quot;.</source>
        <translation>Una receta no tiene el ajuste «%1».</translation>
    </message>
    <message>
        <source>A recipe must be a JSON object.</source>
        <translation>Una receta debe ser un objeto JSON.</translation>
    </message>
    <message>
        <source>A relative model grades on a curve, and needs at least ten essays of each prompt.</source>
        <translation>Un modelo relativo califica en curva, y necesita al menos diez redacciones de cada consigna.</translation>
    </message>
    <message>
        <source>A sequence is empty or longer than the encoder&apos;s window.</source>
        <translation>Una secuencia está vacía o es más larga que la ventana del codificador.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>MAPLE needs a trait that is rated on two prompts or more, with five essays at each of two levels in both.</source>
        <translation>MAPLE necesita un criterio valorado en dos consignas o más, con cinco redacciones en cada uno de dos niveles en ambas.</translation>
    </message>
    <message>
        <source>The backbone in %1 has %2 layers, and %3 are needed.</source>
        <translation>El modelo base de %1 tiene %2 capas, y hacen falta %3.</translation>
    </message>
    <message>
        <source>The backbone&apos;s tokenizer does not match its weights.</source>
        <translation>El tokenizador del modelo base no corresponde a sus pesos.</translation>
    </message>
    <message>
        <source>The backbone&apos;s weights are damaged: its output is not a number.</source>
        <translation>Los pesos del modelo base están dañados: su salida no es un número.</translation>
    </message>
    <message>
        <source>The model %1 does not fit its backbone or this program&apos;s features.</source>
        <translation>El modelo %1 no encaja con su modelo base o con las características de este programa.</translation>
    </message>
    <message>
        <source>The model %1 has no part that is a prompt&apos;s own, so none can be added.</source>
        <translation>El modelo %1 no tiene ninguna parte propia de cada consigna, así que no se le puede añadir una.</translation>
    </message>
    <message>
        <source>The model %1 scores any prompt as it is.</source>
        <translation>El modelo %1 ya puntúa cualquier consigna tal como está.</translation>
    </message>
    <message>
        <source>The model %1 scores only the prompts that it was trained on, and knows them by their text. Give one of those, or choose another model.</source>
        <translation>El modelo %1 solo puntúa las consignas con las que se entrenó, y las reconoce por su texto. Indica una de ellas o elige otro modelo.</translation>
    </message>
    <message>
        <source>The model knows the prompt of &quot;%1&quot; already.</source>
        <translation>El modelo ya conoce la consigna de «%1».</translation>
    </message>
    <message>
        <source>The setting %1 cannot be %3. It must be: %2.</source>
        <translation>El ajuste %1 no puede ser %3. Debe ser: %2.</translation>
    </message>
    <message>
        <source>The special tokens leave no room in the encoder&apos;s window.</source>
        <translation>Los tokens especiales no dejan sitio en la ventana del codificador.</translation>
    </message>
    <message>
        <source>This processor cannot compute in %1.</source>
        <translation>Este procesador no puede calcular en %1.</translation>
    </message>
    <message>
        <source>Training has diverged. Try a lower rate.</source>
        <translation>El entrenamiento ha divergido. Prueba con una tasa más baja.</translation>
    </message>
    <message>
        <source>a list of texts for each title</source>
        <translation>una lista de textos para cada título</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>it gives no heads, layers, words or positions</source>
        <translation>no indica cabezas, capas, palabras o posiciones</translation>
    </message>
    <message>
        <source>it gives over a thousand layers</source>
        <translation>indica más de mil capas</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>no tiene el tensor %1</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>it is not a Traitmark model</source>
        <translation>no es un modelo de Traitmark</translation>
    </message>
    <message>
        <source>it is not a file of model weights, or it is cut short</source>
        <translation>no es un archivo de pesos de un modelo, o está incompleto</translation>
    </message>
    <message>
        <source>it was made by a newer Traitmark; update the program to use it</source>
        <translation>se creó con un Traitmark más reciente; actualiza el programa para usarlo</translation>
    </message>
    <message>
        <source>its description is damaged</source>
        <translation>su descripción está dañada</translation>
    </message>
    <message>
        <source>its description is damaged (%1)</source>
        <translation>su descripción está dañada (%1)</translation>
    </message>
    <message>
        <source>its relative positions have too few buckets or too many</source>
        <translation>sus posiciones relativas tienen muy pocos o demasiados intervalos</translation>
    </message>
    <message>
        <source>its statistics are damaged</source>
        <translation>sus estadísticas están dañadas</translation>
    </message>
    <message>
        <source>its table of contents is damaged</source>
        <translation>su índice está dañado</translation>
    </message>
    <message>
        <source>its widths must be multiples of 16, and one is %1</source>
        <translation>sus anchuras deben ser múltiplos de 16, y una es %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>the architecture is &quot;%1&quot;, and only t5, bert, roberta, xlm-roberta and bart are supported</source>
        <translation>la arquitectura es «%1», y solo se admiten t5, bert, roberta, xlm-roberta y bart</translation>
    </message>
    <message>
        <source>the size of %1 does not match its shape</source>
        <translation>el tamaño de %1 no corresponde a su forma</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
</context>
<context>
    <name>traitmark::PlanDialog</name>
    <message>
        <source>An essay that you have marked can be an anchor, shown as an example of its levels; practice, with feedback; or a check, mixed unannounced into everyone&apos;s work.</source>
        <translation>Una redacción que has corregido puede servir de ancla, mostrada como ejemplo de sus niveles; de práctica, con la solución; o de control, mezclada sin aviso en el trabajo de todos.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>Essays rated twice, %</source>
        <translation>Redacciones valoradas dos veces, %</translation>
    </message>
    <message>
        <source>Essays that you have marked</source>
        <translation>Redacciones que has corregido</translation>
    </message>
    <message>
        <source>Essays to rate: %L1, of which %L2 twice. That is about %L3 for each rater.</source>
        <translation>Redacciones por valorar: %L1, de ellas %L2 dos veces. Son unas %L3 por evaluador.</translation>
    </message>
    <message>
        <source>Essays to rate: %L1.</source>
        <translation>Redacciones por valorar: %L1.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Levels that ratings may differ by</source>
        <translation>Niveles de diferencia admitidos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>Nombres, separados por comas</translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation>Planificar una ronda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Rating as usual</source>
        <translation>Valoración normal</translation>
    </message>
    <message>
        <source>Ratings further apart than this wait for your ruling.</source>
        <translation>Las valoraciones que disten más que esto esperan tu decisión.</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation>Iniciar la ronda</translation>
    </message>
    <message>
        <source>The model reads every essay too, as a check</source>
        <translation>El modelo también lee cada redacción, como control</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Use the chosen for:</source>
        <translation>Usar las elegidas como:</translation>
    </message>
    <message>
        <source>With fewer rated twice, the raters could not be compared.</source>
        <translation>Con menos valoradas dos veces, no se podría comparar a los evaluadores.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Tus notas</translation>
    </message>
</context>
<context>
    <name>traitmark::PointsDialog</name>
    <message>
        <source>%1 →</source>
        <extracomment>A level, before the points that it earns.</extracomment>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>An essay at the bottom of every scale gets %1, one half way up gets %2, and one at the top gets %3.</source>
        <translation>Una redacción en lo más bajo de cada escala obtiene %1, una a media altura obtiene %2, y una en lo más alto obtiene %3.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Each level earns its number</source>
        <translation>Cada nivel vale su número</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Calificación máxima</translation>
    </message>
    <message>
        <source>Full marks are worth</source>
        <translation>La calificación máxima vale</translation>
    </message>
    <message>
        <source>How levels become a grade</source>
        <translation>Cómo se convierten los niveles en una calificación</translation>
    </message>
    <message>
        <source>Level → points</source>
        <translation>Nivel → puntos</translation>
    </message>
    <message>
        <source>Points for %1 in %2</source>
        <translation>Puntos de %1 en %2</translation>
    </message>
    <message>
        <source>Say how much each trait counts (0 leaves it out), and what each level earns. In a gradebook, the total is scaled to the points possible there.</source>
        <translation>Indica cuánto cuenta cada criterio (0 lo excluye) y cuánto vale cada nivel. En un libro de calificaciones, el total se adapta a los puntos posibles allí.</translation>
    </message>
    <message>
        <source>The lowest earns half</source>
        <translation>El más bajo vale la mitad</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Peso de %1</translation>
    </message>
</context>
<context>
    <name>traitmark::RatersView</name>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) left with one reading fewer, since every other rater has (it|them) already.</source>
        <translation>
            <numerusform>%Ln redacción queda con una lectura menos, porque todos los demás evaluadores ya la tienen.</numerusform>
            <numerusform>%Ln redacciones quedan con una lectura menos, porque todos los demás evaluadores ya las tienen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (was|were) added since the round began.</source>
        <translation>
            <numerusform>Se añadió %Ln redacción desde que empezó la ronda.</numerusform>
            <numerusform>Se añadieron %Ln redacciones desde que empezó la ronda.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file for a rater on another computer, with no names or scores in it</source>
        <translation>Un archivo para un evaluador en otro equipo, sin nombres ni puntuaciones</translation>
    </message>
    <message>
        <source>A rater has raised an urgent concern. The essay is at the top of the Adjudication tab.</source>
        <translation>Un evaluador ha dado una alerta urgente. La redacción es la primera de la pestaña Arbitraje.</translation>
    </message>
    <message>
        <source>A rater, or a new name</source>
        <translation>Un evaluador, o un nombre nuevo</translation>
    </message>
    <message>
        <source>Check levels matched</source>
        <translation>Aciertos en los controles</translation>
    </message>
    <message>
        <source>Count ratings again</source>
        <translation>Volver a contar sus valoraciones</translation>
    </message>
    <message>
        <source>Essays done</source>
        <translation>Redacciones hechas</translation>
    </message>
    <message>
        <source>Essays not yet begun</source>
        <translation>Redacciones sin empezar</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Merge packets…</source>
        <translation>Incorporar paquetes…</translation>
    </message>
    <message>
        <source>Moved %L1 of %L2. That rater has the others already.</source>
        <translation>Movidas: %L1 de %L2. Ese evaluador ya tiene las demás.</translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation>Paquetes (*%1)</translation>
    </message>
    <message>
        <source>Rate as %1</source>
        <translation>Valorar como %1</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Evaluador</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Reasignar</translation>
    </message>
    <message>
        <source>Reassign essays of %1</source>
        <translation>Reasignar redacciones de %1</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Reasignar…</translation>
    </message>
    <message>
        <source>Save a packet</source>
        <translation>Guardar un paquete</translation>
    </message>
    <message>
        <source>Save a packet…</source>
        <translation>Guardar un paquete…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1. The rater opens it in Traitmark, rates its %Ln essay(s), and sends the same file back.</source>
        <translation>
            <numerusform>Se guardó %1. El evaluador lo abre en Traitmark, valora %Ln redacción y devuelve el mismo archivo.</numerusform>
            <numerusform>Se guardó %1. El evaluador lo abre en Traitmark, valora %Ln redacciones y devuelve el mismo archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartar</translation>
    </message>
    <message>
        <source>Set ratings aside…</source>
        <translation>Apartar sus valoraciones…</translation>
    </message>
    <message>
        <source>Set the ratings of %1 aside?</source>
        <translation>¿Apartar las valoraciones de %1?</translation>
    </message>
    <message>
        <source>Share them out</source>
        <translation>Repartirlas</translation>
    </message>
    <message>
        <source>They stop counting, and those essays are queued for the other raters. Nothing is erased: you can count them again later.</source>
        <translation>Dejan de contar, y esas redacciones pasan a los demás evaluadores. No se borra nada: puedes volver a contarlas más tarde.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>Time per essay</source>
        <translation>Tiempo por redacción</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
</context>
<context>
    <name>traitmark::RatingWindow</name>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 de %L2 hechas</translation>
    </message>
    <message>
        <source>An example of %1: %2</source>
        <translation>Un ejemplo de %1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Essay %1</source>
        <translation>Redacción %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Instead of levels:</source>
        <translation>En vez de niveles:</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Practice essay %1</source>
        <translation>Redacción de práctica %1</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>That was all, and it is stored. You can close this window.</source>
        <translation>Eso es todo, y está guardado. Puedes cerrar esta ventana.</translation>
    </message>
    <message>
        <source>That was all. Close this window, and send the same file back.</source>
        <translation>Eso es todo. Cierra esta ventana y devuelve el mismo archivo.</translation>
    </message>
    <message>
        <source>The known level is higher: %1.</source>
        <translation>El nivel conocido es más alto: %1.</translation>
    </message>
    <message>
        <source>The known level is lower: %1.</source>
        <translation>El nivel conocido es más bajo: %1.</translation>
    </message>
    <message>
        <source>The known levels are under each trait. Press Enter to go on.</source>
        <translation>Los niveles conocidos están debajo de cada criterio. Pulsa Intro para seguir.</translation>
    </message>
    <message>
        <source>There are no essays to rate.</source>
        <translation>No hay redacciones que valorar.</translation>
    </message>
    <message>
        <source>This essay goes to the lead as an urgent concern. Say why in the comment, then press Ctrl+Enter. Its button takes the code back.</source>
        <translation>Esta redacción va a quien coordina la ronda como alerta urgente. Explica el motivo en el comentario y pulsa Ctrl+Intro. Su botón retira el código.</translation>
    </message>
    <message>
        <source>Type a level for each trait, or click it. The next essay then follows. All is stored as you go, so you can stop and carry on later.</source>
        <translation>Escribe un nivel para cada criterio, o haz clic en él. Después viene la siguiente redacción. Todo se guarda sobre la marcha, así que puedes parar y seguir más tarde.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>You coded this essay “%1”, so it goes to the lead and no level counts. The same key takes that back.</source>
        <translation>Pusiste a esta redacción el código «%1», así que va a quien coordina la ronda y no cuenta ningún nivel. La misma tecla lo retira.</translation>
    </message>
    <message>
        <source>You matched the known level, %1.</source>
        <translation>Coincidiste con el nivel conocido, %1.</translation>
    </message>
</context>
<context>
    <name>traitmark::RecipeForm</name>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
</context>
<context>
    <name>traitmark::ReviewPage</name>
    <message numerus="yes">
        <source>%Ln essay(s) to read yourself. A flag is a reason to look, not a verdict.</source>
        <translation>
            <numerusform>%Ln redacción para que la leas tú. Un aviso es un motivo para mirar, no un veredicto.</numerusform>
            <numerusform>%Ln redacciones para que las leas tú. Un aviso es un motivo para mirar, no un veredicto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept its scores</source>
        <translation>Aceptar sus puntuaciones</translation>
    </message>
    <message>
        <source>Essays appear here when they are flagged, or when their scores are among the least certain.</source>
        <translation>Aquí aparecen las redacciones que tienen un aviso, o cuyas puntuaciones están entre las menos seguras.</translation>
    </message>
    <message>
        <source>Essays to read</source>
        <translation>Redacciones por leer</translation>
    </message>
    <message>
        <source>Go to the class</source>
        <translation>Ir a la clase</translation>
    </message>
    <message>
        <source>Its scores are among the least certain.</source>
        <translation>Sus puntuaciones están entre las menos seguras.</translation>
    </message>
    <message>
        <source>Mark it myself</source>
        <translation>Corregirla yo</translation>
    </message>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>No tienes nada pendiente</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation>la aceptación de puntuaciones</translation>
    </message>
</context>
<context>
    <name>traitmark::RoundsPage</name>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no rating, and will get no score.</source>
        <translation>
            <numerusform>%Ln redacción no tiene valoración, y no recibirá puntuación.</numerusform>
            <numerusform>%Ln redacciones no tienen valoración, y no recibirán puntuación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (waits|wait) for your ruling, and will get no score on the disputed traits.</source>
        <translation>
            <numerusform>%Ln redacción espera tu decisión, y no recibirá puntuación en los criterios en disputa.</numerusform>
            <numerusform>%Ln redacciones esperan tu decisión, y no recibirán puntuación en los criterios en disputa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) still (lacks|lack) a rating, so the ratings given so far will stand alone.</source>
        <translation>
            <numerusform>A %Ln redacción aún le falta una valoración, así que solo contarán las dadas hasta ahora.</numerusform>
            <numerusform>A %Ln redacciones aún les falta una valoración, así que solo contarán las dadas hasta ahora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln packet(s) came back after the round was closed, and (was|were) not merged. Merging may change final scores. The round then stays open until you close it.</source>
        <translation>
            <numerusform>%Ln paquete llegó después de cerrar la ronda, y no se incorporó. Hacerlo puede cambiar las puntuaciones finales. La ronda seguirá abierta hasta que la cierres.</numerusform>
            <numerusform>%Ln paquetes llegaron después de cerrar la ronda, y no se incorporaron. Hacerlo puede cambiar las puntuaciones finales. La ronda seguirá abierta hasta que la cierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round shares the essays out among raters, who see no names and no other scores. Where two of them are far apart, you decide.</source>
        <translation>Una ronda reparte las redacciones entre evaluadores, que no ven nombres ni otras puntuaciones. Cuando dos de ellos discrepan mucho, decides tú.</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitraje</translation>
    </message>
    <message numerus="yes">
        <source>Adjudication (%Ln waiting)</source>
        <translation>
            <numerusform>Arbitraje (%Ln pendiente)</numerusform>
            <numerusform>Arbitraje (%Ln pendientes)</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>CSV (*.csv);;Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>¿Cerrar %1?</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>Cerrar la ronda</translation>
    </message>
    <message>
        <source>Close the round…</source>
        <translation>Cerrar la ronda…</translation>
    </message>
    <message>
        <source>Close this round…</source>
        <translation>Cerrar esta ronda…</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation>Eliminar la ronda</translation>
    </message>
    <message>
        <source>Delete this round…</source>
        <translation>Eliminar esta ronda…</translation>
    </message>
    <message>
        <source>Every essay is rated, and nothing waits for you.</source>
        <translation>Todas las redacciones están valoradas, y no tienes nada pendiente.</translation>
    </message>
    <message>
        <source>Every rating of this round goes with it. A backup of the project is made first.</source>
        <translation>Todas las valoraciones de esta ronda se van con ella. Antes se hace una copia de seguridad del proyecto.</translation>
    </message>
    <message>
        <source>Export all ratings…</source>
        <translation>Exportar todas las valoraciones…</translation>
    </message>
    <message>
        <source>Export final scores…</source>
        <translation>Exportar puntuaciones finales…</translation>
    </message>
    <message>
        <source>Export the history of ratings…</source>
        <translation>Exportar el historial de valoraciones…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Puntuaciones finales</translation>
    </message>
    <message>
        <source>Have several people rate these essays</source>
        <translation>Haz que varias personas valoren estas redacciones</translation>
    </message>
    <message>
        <source>History of ratings</source>
        <translation>Historial de valoraciones</translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation>Importar valoraciones</translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation>Importar valoraciones…</translation>
    </message>
    <message>
        <source>Its final scores then stay as they are: it takes no more ratings, rulings or packets. You can reopen it.</source>
        <translation>Sus puntuaciones finales quedarán como están: no admitirá más valoraciones, decisiones ni paquetes. Podrás reabrirla.</translation>
    </message>
    <message>
        <source>Loading the rounds…</source>
        <translation>Cargando las rondas…</translation>
    </message>
    <message>
        <source>Merge returned packets</source>
        <translation>Incorporar paquetes devueltos</translation>
    </message>
    <message>
        <source>Merging packets</source>
        <translation>Incorporando los paquetes</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation>Paquetes (*%1)</translation>
    </message>
    <message>
        <source>Plan a new round…</source>
        <translation>Planificar una ronda nueva…</translation>
    </message>
    <message>
        <source>Plan a round…</source>
        <translation>Planificar una ronda…</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation>Leyendo las valoraciones</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Reopen and merge</source>
        <translation>Reabrir e incorporar</translation>
    </message>
    <message>
        <source>Reopen the round?</source>
        <translation>¿Reabrir la ronda?</translation>
    </message>
    <message>
        <source>Reopen this round</source>
        <translation>Reabrir esta ronda</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>State of the round</source>
        <translation>Estado de la ronda</translation>
    </message>
    <message>
        <source>The final score is the first rating, unless you rule otherwise.</source>
        <translation>La puntuación final es la primera valoración, salvo que decidas otra cosa.</translation>
    </message>
    <message>
        <source>The final score is the mean of the ratings.</source>
        <translation>La puntuación final es la media de las valoraciones.</translation>
    </message>
    <message>
        <source>The final score is the sum of two ratings.</source>
        <translation>La puntuación final es la suma de dos valoraciones.</translation>
    </message>
    <message>
        <source>The rubric has changed since this round began. Its raters still use the one that it began with.</source>
        <translation>La rúbrica ha cambiado desde que empezó esta ronda. Sus evaluadores siguen usando aquella con la que empezó.</translation>
    </message>
    <message>
        <source>This round was closed on %1. Its final scores stay as they are.</source>
        <translation>Esta ronda se cerró el %1. Sus puntuaciones finales quedan como están.</translation>
    </message>
</context>
<context>
    <name>traitmark::RowMenu</name>
    <message>
        <source>&amp;Accept scores…</source>
        <translation>&amp;Aceptar puntuaciones…</translation>
    </message>
    <message>
        <source>&amp;Mark this essay</source>
        <translation>&amp;Corregir esta redacción</translation>
    </message>
    <message>
        <source>&amp;Remove from this assignment…</source>
        <translation>&amp;Quitar de esta tarea…</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>&amp;Withdraw acceptance</source>
        <translation>&amp;Retirar la aceptación</translation>
    </message>
    <message>
        <source>Move to a &amp;class…</source>
        <translation>&amp;Mover a una clase…</translation>
    </message>
    <message>
        <source>Re&amp;name the student…</source>
        <translation>Cambiar el &amp;nombre del estudiante…</translation>
    </message>
    <message>
        <source>Remove this student from the &amp;project…</source>
        <translation>Quitar a este estudiante del &amp;proyecto…</translation>
    </message>
</context>
<context>
    <name>traitmark::RubricPage</name>
    <message>
        <source>%1 · left for you to mark</source>
        <translation>%1 · te toca corregirlo</translation>
    </message>
    <message>
        <source>%1. Changes are stored as you make them, and can be undone.</source>
        <translation>%1. Los cambios se guardan al hacerlos, y se pueden deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln in all</source>
        <translation>
            <numerusform>%1: %Ln en total</numerusform>
            <numerusform>%1: %Ln en total</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>Tabla CSV (*.csv);;Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation>Elige una rúbrica</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Each trait needs a name of its own.</source>
        <translation>Cada criterio necesita un nombre propio.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Move the trait down</source>
        <translation>Bajar el criterio</translation>
    </message>
    <message>
        <source>Move the trait up</source>
        <translation>Subir el criterio</translation>
    </message>
    <message>
        <source>New trait</source>
        <translation>Criterio nuevo</translation>
    </message>
    <message>
        <source>New trait %1</source>
        <translation>Criterio nuevo %1</translation>
    </message>
    <message>
        <source>Opening the scorer</source>
        <translation>Abriendo el puntuador</translation>
    </message>
    <message>
        <source>Paste a copied table</source>
        <translation>Pegar una tabla copiada</translation>
    </message>
    <message>
        <source>Prompt and sources</source>
        <translation>Consigna y fuentes</translation>
    </message>
    <message>
        <source>Reading the rubric</source>
        <translation>Leyendo la rúbrica</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Save the rubric</source>
        <translation>Guardar la rúbrica</translation>
    </message>
    <message>
        <source>Saving the rubric</source>
        <translation>Guardando la rúbrica</translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation>Apartarlas</translation>
    </message>
    <message>
        <source>Set these marks aside?</source>
        <translation>¿Apartar estas notas?</translation>
    </message>
    <message>
        <source>These marks and ratings no longer fit, and will stop counting:

%1

They stay in the project, and Undo brings them back.</source>
        <translation>Estas notas y valoraciones ya no encajan, y dejarán de contar:

%1

Siguen en el proyecto, y Deshacer las recupera.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Criterios</translation>
    </message>
    <message>
        <source>Traits and levels</source>
        <translation>Criterios y niveles</translation>
    </message>
    <message>
        <source>Traits or prompt</source>
        <translation>Criterios o consigna</translation>
    </message>
    <message>
        <source>Use another rubric</source>
        <translation>Usar otra rúbrica</translation>
    </message>
    <message>
        <source>adding a trait</source>
        <translation>la adición de un criterio</translation>
    </message>
    <message>
        <source>change of rubric</source>
        <translation>el cambio de rúbrica</translation>
    </message>
    <message>
        <source>change of scale</source>
        <translation>el cambio de escala</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>el cambio en %1</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>la eliminación de %1</translation>
    </message>
    <message>
        <source>moving a trait</source>
        <translation>el cambio de orden de un criterio</translation>
    </message>
</context>
<context>
    <name>traitmark::RunView</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cross-validation of %1</source>
        <translation>Validación cruzada de %1</translation>
    </message>
    <message>
        <source>Epoch %L1 of at most %L2</source>
        <translation>Época %L1 de %L2 como máximo</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminado.</translation>
    </message>
    <message>
        <source>Finished. The best epoch was kept, with a dev QWK of %1.</source>
        <translation>Terminado. Se conservó la mejor época, con un QWK de desarrollo de %1.</translation>
    </message>
    <message>
        <source>Fold %L1 of %L2</source>
        <translation>Partición %L1 de %L2</translation>
    </message>
    <message>
        <source>Reading the essays…</source>
        <translation>Leyendo las redacciones…</translation>
    </message>
    <message>
        <source>Score this assignment with it</source>
        <translation>Puntuar esta tarea con él</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>What has been learned so far is kept, and you can resume.</source>
        <translation>Lo aprendido hasta ahora se conserva, y puedes reanudar.</translation>
    </message>
</context>
<context>
    <name>traitmark::Scope</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All assignments</source>
        <translation>Todas las tareas</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Choose the assignments</source>
        <translation>Elige las tareas</translation>
    </message>
    <message>
        <source>Essays to include</source>
        <translation>Redacciones incluidas</translation>
    </message>
    <message>
        <source>Hold Ctrl to add one, or Shift to add a run of them.</source>
        <translation>Mantén Ctrl para añadir una, o Mayús para añadir varias seguidas.</translation>
    </message>
    <message>
        <source>Include these</source>
        <translation>Incluir estas</translation>
    </message>
    <message>
        <source>Open its assignment</source>
        <translation>Abrir su tarea</translation>
    </message>
    <message>
        <source>Some assignments…</source>
        <translation>Algunas tareas…</translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation>Esta tarea</translation>
    </message>
</context>
<context>
    <name>traitmark::Scoring</name>
    <message>
        <source>Reading essays</source>
        <translation>Leyendo las redacciones</translation>
    </message>
    <message>
        <source>Saving scores</source>
        <translation>Guardando las puntuaciones</translation>
    </message>
    <message>
        <source>Scoring essays</source>
        <translation>Puntuando las redacciones</translation>
    </message>
    <message>
        <source>Set up without internet…</source>
        <translation>Configurar sin internet…</translation>
    </message>
    <message>
        <source>The class is still being scored. Try again when that has finished.</source>
        <translation>La clase aún se está puntuando. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>The usual scorer could not be downloaded, so this class is scored by “%1”, which is a little less accurate. Once you are online, choose Score again in the Assignment menu.</source>
        <translation>No se pudo descargar el puntuador habitual, así que esta clase la puntúa «%1», que es algo menos preciso. Cuando tengas conexión, elige Volver a puntuar en el menú Tarea.</translation>
    </message>
    <message>
        <source>“%1” does not read the language of most of these essays, so those are scored by “%2”.</source>
        <translation>«%1» no lee el idioma de la mayoría de estas redacciones, así que esas las puntúa «%2».</translation>
    </message>
</context>
<context>
    <name>traitmark::Session</name>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation>la aceptación de puntuaciones</translation>
    </message>
    <message>
        <source>mark for %1</source>
        <translation>la nota de %1</translation>
    </message>
    <message>
        <source>review</source>
        <translation>la revisión</translation>
    </message>
    <message>
        <source>withdrawing acceptance</source>
        <translation>la retirada de la aceptación</translation>
    </message>
</context>
<context>
    <name>traitmark::SideBar</name>
    <message>
        <source>All changes saved</source>
        <translation>Cambios guardados</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>New assignment…</source>
        <translation>Nueva tarea…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>traitmark::StartPage</name>
    <message>
        <source>A folder of Word, PDF or text files, the zip from your learning platform, or a spreadsheet of essays.</source>
        <translation>Una carpeta de archivos de Word, PDF o texto, el zip de tu plataforma educativa o una hoja de cálculo con redacciones.</translation>
    </message>
    <message>
        <source>A score for every trait of every essay, to your own standard.</source>
        <translation>Una puntuación por criterio para cada redacción, según tu forma de corregir.</translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation>Elige una carpeta de redacciones</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Choose a zip or files…</source>
        <translation>Elegir un zip o archivos…</translation>
    </message>
    <message>
        <source>Drop your class’s essays here</source>
        <translation>Suelta aquí las redacciones de tu clase</translation>
    </message>
    <message>
        <source>Essays never leave this computer.</source>
        <translation>Las redacciones nunca salen de este equipo.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Try the sample class</source>
        <translation>Probar la clase de ejemplo</translation>
    </message>
</context>
<context>
    <name>traitmark::StatusStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>traitmark::StudyView</name>
    <message>
        <source>%1 at %2, %3 at %4</source>
        <translation>%1 en %2, %3 en %4</translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation>Añadir una lista…</translation>
    </message>
    <message>
        <source>Choose the groups to compare</source>
        <translation>Elige los grupos que quieres comparar</translation>
    </message>
    <message>
        <source>Click a square to list its essays, and an essay to read it.</source>
        <translation>Haz clic en un cuadro para ver sus redacciones, y en una redacción para leerla.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha over all raters: %1</source>
        <translation>Alfa de Krippendorff de todos los evaluadores: %1</translation>
    </message>
    <message>
        <source>Largest disagreements first</source>
        <translation>Primero las mayores discrepancias</translation>
    </message>
    <message>
        <source>List all</source>
        <translation>Ver todas</translation>
    </message>
    <message>
        <source>No essay has been rated twice</source>
        <translation>Ninguna redacción se ha valorado dos veces</translation>
    </message>
    <message>
        <source>No essay has both of these scores for this trait.</source>
        <translation>Ninguna redacción tiene estas dos puntuaciones en este criterio.</translation>
    </message>
    <message>
        <source>No other assignment has scores for this trait on this scale.</source>
        <translation>Ninguna otra tarea tiene puntuaciones de este criterio en esta escala.</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nada que comparar</translation>
    </message>
    <message>
        <source>One prompt only</source>
        <translation>Solo hay una consigna</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Consignas</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Raters can only be compared on essays that they share. A rating round plans that overlap.</source>
        <translation>Los evaluadores solo se pueden comparar en las redacciones que comparten. Una ronda de valoración planifica esa coincidencia.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticos</translation>
    </message>
    <message>
        <source>Under Groups, choose a column of the essays&apos; table. Or add a roster: a table of student ids with columns such as grade or first language.</source>
        <translation>En Grupos, elige una columna de la tabla de redacciones. O añade una lista: una tabla de id de estudiantes con columnas como el curso o la lengua materna.</translation>
    </message>
</context>
<context>
    <name>traitmark::TaskEditor</name>
    <message>
        <source>Openings that students may use, one a line.</source>
        <translation>Comienzos que los estudiantes pueden usar, uno por línea.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Consigna</translation>
    </message>
    <message>
        <source>Sentence frames</source>
        <translation>Plantillas de oraciones</translation>
    </message>
    <message>
        <source>Source passages</source>
        <translation>Textos fuente</translation>
    </message>
    <message>
        <source>Texts that students may quote without raising a flag.</source>
        <translation>Textos que los estudiantes pueden citar sin que salte un aviso.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>What the students were asked. It shows which essays are off topic, and which only copy it.</source>
        <translation>Lo que se pidió a los estudiantes. Permite ver qué redacciones están fuera de tema y cuáles solo la copian.</translation>
    </message>
    <message>
        <source>change to the assignment</source>
        <translation>el cambio en la tarea</translation>
    </message>
</context>
<context>
    <name>traitmark::Template</name>
    <message>
        <source>A paragraph or two on a question: four traits, on four named levels.</source>
        <translation>Un párrafo o dos sobre una pregunta: cuatro criterios, en cuatro niveles con nombre.</translation>
    </message>
    <message>
        <source>Any essay from about age 11: seven traits, from 1 to 6.</source>
        <translation>Cualquier redacción desde unos 11 años: siete criterios, de 1 a 6.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argumentación</translation>
    </message>
    <message>
        <source>English learners</source>
        <translation>Estudiantes de inglés</translation>
    </message>
    <message>
        <source>General essay</source>
        <translation>Redacción general</translation>
    </message>
    <message>
        <source>Language rather than ideas: seven traits, from 1 to 5 by halves.</source>
        <translation>La lengua más que las ideas: siete criterios, de 1 a 5 en medios puntos.</translation>
    </message>
    <message>
        <source>Persuasive essays and letters: five traits, on four named levels.</source>
        <translation>Redacciones y cartas persuasivas: cinco criterios, en cuatro niveles con nombre.</translation>
    </message>
    <message>
        <source>Short response</source>
        <translation>Respuesta breve</translation>
    </message>
</context>
<context>
    <name>traitmark::TermView</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Every assignment in this project. Only marks and accepted scores count; a dash is work that was not handed in.</source>
        <translation>Todas las tareas de este proyecto. Solo cuentan las notas y las puntuaciones aceptadas; un guion es un trabajo no entregado.</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Libro de Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>No grade yet</source>
        <translation>Aún sin calificación</translation>
    </message>
    <message>
        <source>Save as a spreadsheet…</source>
        <translation>Guardar como hoja de cálculo…</translation>
    </message>
    <message>
        <source>Save the term’s scores</source>
        <translation>Guardar las puntuaciones del periodo</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>The student’s levels</source>
        <translation>Niveles del estudiante</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
</context>
<context>
    <name>traitmark::TrainDialog</name>
    <message numerus="yes">
        <source>%1: %Ln essay(s). Prompts: %2</source>
        <translation>
            <numerusform>%1: %Ln redacción. Consignas: %2</numerusform>
            <numerusform>%1: %Ln redacciones. Consignas: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A fifth of the essays</source>
        <translation>Una quinta parte de las redacciones</translation>
    </message>
    <message>
        <source>Add this project&apos;s new prompts to “%1”</source>
        <translation>Añadir a «%1» las consignas nuevas de este proyecto</translation>
    </message>
    <message>
        <source>Checking the ratings</source>
        <translation>Comprobando las valoraciones</translation>
    </message>
    <message>
        <source>Cross-validate a recipe</source>
        <translation>Validación cruzada de una receta</translation>
    </message>
    <message>
        <source>Dev essays</source>
        <translation>Redacciones de desarrollo</translation>
    </message>
    <message>
        <source>Essays, for a figure on these prompts</source>
        <translation>Redacciones, para una cifra en estas consignas</translation>
    </message>
    <message>
        <source>Estimate the time</source>
        <translation>Estimar el tiempo</translation>
    </message>
    <message>
        <source>Estimating the time</source>
        <translation>Estimando el tiempo</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>For experts. The manual&apos;s page on recipes explains each setting.</source>
        <translation>Para expertos. La página del manual sobre recetas explica cada ajuste.</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Looking at the ratings…</source>
        <translation>Examinando las valoraciones…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Next, a trial of a few seconds tells how long this will take. A backbone that you lack is downloaded first.</source>
        <translation>A continuación, una prueba de unos segundos indica cuánto tardará. Si te falta el modelo base, se descarga antes.</translation>
    </message>
    <message>
        <source>Our model</source>
        <translation>Nuestro modelo</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Ratings and recipe</source>
        <translation>Valoraciones y receta</translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation>Leyendo las valoraciones</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>That of “%1”</source>
        <translation>La de «%1»</translation>
    </message>
    <message>
        <source>The fold before the tested one</source>
        <translation>La partición anterior a la de prueba</translation>
    </message>
    <message>
        <source>The folds in the column “%1”</source>
        <translation>Las particiones de la columna «%1»</translation>
    </message>
    <message>
        <source>The one that suits these ratings</source>
        <translation>La que conviene a estas valoraciones</translation>
    </message>
    <message>
        <source>They are not learned from: they decide when training stops, and calibrate the model.</source>
        <translation>No se aprende de ellas: deciden cuándo termina el entrenamiento y calibran el modelo.</translation>
    </message>
    <message>
        <source>Those with 1 in the column “%1”</source>
        <translation>Las que tienen 1 en la columna «%1»</translation>
    </message>
    <message>
        <source>Tick the ratings to learn from.</source>
        <translation>Marca las valoraciones de las que aprender.</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Entrenar un modelo</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Whole prompts, for a figure on new prompts</source>
        <translation>Consignas enteras, para una cifra en consignas nuevas</translation>
    </message>
    <message>
        <source>With your own settings.</source>
        <translation>Con tus propios ajustes.</translation>
    </message>
</context>
<context>
    <name>traitmark::Trainer</name>
    <message>
        <source>Cross-validating</source>
        <translation>Haciendo la validación cruzada</translation>
    </message>
    <message>
        <source>The cross-validation has finished. It is on the Models page.</source>
        <translation>La validación cruzada ha terminado. Está en la página Modelos.</translation>
    </message>
    <message>
        <source>The model “%1” is trained.</source>
        <translation>El modelo «%1» está entrenado.</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Entrenando un modelo</translation>
    </message>
</context>
<context>
    <name>traitmark::TraitCard</name>
    <message>
        <source>%1… Enter to confirm</source>
        <translation>%1… Intro para confirmar</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin corregir</translation>
    </message>
    <message>
        <source>Type a mark from %1 to %2, then Enter.</source>
        <translation>Escribe una nota de %1 a %2 y pulsa Intro.</translation>
    </message>
</context>
<context>
    <name>traitmark::TraitEditor</name>
    <message>
        <source>%1 (the closest match)</source>
        <translation>%1 (lo más parecido)</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>I mark this myself</source>
        <translation>Lo corrijo yo</translation>
    </message>
    <message>
        <source>Left for you to mark, until Traitmark can match your marks.</source>
        <translation>Te toca corregirlo, hasta que Traitmark logre coincidir con tus notas.</translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation>Te toca corregirlo.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No close match</source>
        <translation>Nada parecido</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Scored as</source>
        <translation>Se puntúa como</translation>
    </message>
    <message>
        <source>Traitmark learns this from your marks.</source>
        <translation>Traitmark aprende esto de tus notas.</translation>
    </message>
    <message>
        <source>Traitmark starts from what it knows of this, then follows your marks.</source>
        <translation>Traitmark parte de lo que sabe de esto, y luego sigue tus notas.</translation>
    </message>
    <message>
        <source>What you look for</source>
        <translation>En qué te fijas</translation>
    </message>
</context>
</TS>
