"""Common verb forms that Simplemma, which gives a form one lemma, gives to another word: "forms>verb"."""

VERB_FORMS = {
    "pt": """
        lido,lida,lidos,lidas,li>ler vista,vistos,vistas,via>ver feito,feita,feitos,feitas>fazer
        dita,ditos,ditas>dizer posto,posta,postos,postas>pôr aberto,aberta,abertos,abertas>abrir
        escrito,escrita,escritos,escritas>escrever morto,morta,mortos,mortas>morrer morto,morta>matar
        coberta,cobertas>cobrir vinda>vir preso,presa,presos>prender
    """,
    "es": """
        juego>jugar vuelo>volar cuento,cuenta>contar sueño>soñar encuentro>encontrar muestra>mostrar
        prueba>probar cierre>cerrar comienzo>comenzar almuerzo>almorzar recuerdo>recordar riego>regar
        vino>venir visto,vista,vistos,vistas>ver hecho,hechos>hacer dicho,dicha>decir
        puesto,puesta,puestos>poner abiertos,abiertas>abrir escrito,escritos>escribir
        muerto,muerta,muertos>morir roto,rota,rotos,rotas>romper cubierto,cubierta>cubrir vuelta>volver
        leída>leer siento>sentar traje>traer salgo>salir río>reír
    """,
    "fr": """
        venue,venues>venir vue,vues,vus,vit,vis>voir lue,lues,lus>lire faits>faire mise,mises>mettre
        prise,prises>prendre ouvert,ouverte,ouverts,ouvertes>ouvrir écrits>écrire
        mort,morte,morts,mortes>mourir couvert>couvrir assis,assise,assises>asseoir nés>naître
        court,cours>courir bue,but>boire vit,vis,vécu>vivre sort,sors>sortir part>partir tenue>tenir
        peinte>peindre suivi>suivre reçue>recevoir plu>pleuvoir lève>lever
    """,
    "it": """
        letta,letti,lette>leggere vista,visti,viste>vedere fatti,faccia>fare detto,detta,detti>dire
        messa,messi,messe>mettere presa,prese>prendere aperto,aperta,aperti,aperte>aprire
        chiusa,chiusi>chiudere scritto,scritta,scritti,scritte>scrivere morti,morte>morire
        coperto,coperta,coperti,coperte>coprire nata,nati>nascere corso,corsa,corse>correre morsa>mordere
        rotta,rotti,rotte>rompere venuta,venuti,venute>venire persa>perdere scelta>scegliere
        risposta>rispondere cotto,cotta>cuocere danno>dare
    """,
    "de": """
        weißt>wissen gefahren>fahren gefallen>fallen verloren>verlieren gebraten>braten
    """,
    "nl": """
        gebeten>bijten at>eten las>lezen lagen>liggen reed,reden>rijden sloten>sluiten dronken>drinken
        gesneden>snijden kust>kussen rust>rusten
    """,
}
