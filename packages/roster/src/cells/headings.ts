import { fold } from "./text.ts";

export type Field = keyof typeof HEADINGS;

/** What each column is called by LMSs and by people, in several languages. The best come first. */
const HEADINGS = {
  email: `email, email address, mail, mail address, email id, email addr, email adresse, mailadresse,
    email adres, adresse email, adresse mail, adresse de courriel, adresse courriel, courriel,
    adresse électronique, mél, correo, correo electrónico, dirección de correo,
    dirección de correo electrónico, endereço de email, indirizzo email, posta elettronica, epost,
    epostadress, epostadresse, sähköposti, sähköpostiosoite, adres email, eposta, электронная почта,
    адрес электронной почты, メールアドレス, メール, 邮箱, 电子邮件, 电子邮件地址, 電子郵件, 이메일`,
  username: `sis login id, username, login, login id, login name, logon, netid, network id, uid,
    user, account, account name, benutzername, anmeldename, nutzername, benutzerkennung, kennung,
    nom d'utilisateur, identifiant, usuario, nombre de usuario, nome de usuário, nome utente,
    gebruikersnaam, användarnamn, логин, ユーザ名, ユーザー名, 用户名, identifier, roster identifier, user id`,
  studentId: `sis user id, sis id, org defined id, student id, student number, student no, id number,
    student nr, id nummer, matrikelnummer, matrikelnr, matriculation number, numéro d'identification,
    numéro étudiant, número de id, matrícula, studentnummer, 学籍番号, 学号, 학번`,
  lmsId: "id, canvas user id, canvas id",
  first: `first name, given name, given names, first names, first, forename, forenames, fname,
    first middle name, vorname, prénom, nombres, primeiro nome, voornaam, förnamn, fornavn, etunimi,
    imię, jméno, имя, 名, preferred name`,
  last: `last name, surname, family name, last, lname, nachname, familienname, nom de famille,
    apellido, apellidos, sobrenome, apelido, cognome, achternaam, efternamn, etternavn, efternavn,
    sukunimi, nazwisko, příjmení, фамилия, 姓`,
  name: `full name, name, student, display name, sortable name, last first, last name first name,
    name last first, first name last name, first name surname, learner, participant, pupil,
    vollständiger name, teilnehmer, nom complet, étudiant, nom, nombre completo, estudiante, alumno,
    nombre, nome completo, aluno, nome, naam, namn, navn, nimi, фио, 氏名, 名前, 姓名, 이름, 성명`,
  role: "role, roles, course role, rolle, rollen, rol",
  status: `enrollment status, enrolment status, enrollment state, enrolment state,
    registration status, reg status, course status, student status, status, enrollment, enrolment,
    enrolled, availability, teilnahmestatus, anmeldestatus, statut, estado, situação, stato`,
};

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, list]) =>
    list
      .split(",")
      .map((heading, rank) => [fold(heading), { field: field as Field, rank }] as const),
  ),
);

/** Words that can be ignored in a heading, such as "Student" in "Student e-mail". */
const QUALIFIER =
  /^(students?|learner|participant|user|school|university|campus|institution(al)?|primary|official|legal|your)/;

/** The field that a heading names. Of two columns for one field, the lower rank is the better. */
export function readHeading(cell: string): { field: Field; rank: number } | undefined {
  if (cell.length > 80 || cell.includes("@")) return undefined;
  const bare = fold(cell.replace(/\(.*\)|\[.*\]/, ""));
  const exact = KNOWN.get(fold(cell)) ?? KNOWN.get(bare);
  const qualified = KNOWN.get(bare.replace(QUALIFIER, ""));
  return exact ?? (qualified && { ...qualified, rank: qualified.rank + 100 });
}

/** How many different fields a row would name, if it were the header. */
export function countHeadings(cells: string[]): number {
  return new Set(cells.slice(0, 1_000).flatMap((cell) => readHeading(cell)?.field ?? [])).size;
}
