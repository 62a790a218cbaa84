import { faker } from '@faker-js/faker/locale/en';
import type { Generators } from './dynamic';

const { commerce, company, database, date, finance, hacker, helpers, image, internet } = faker;
const { location, lorem, person, string, system, word } = faker;

const phoneNumber = () => `${faker.number.int({ min: 200, max: 999 })}-${string.numeric(3)}-${string.numeric(4)}`;
const picture = (category: string) => () => `http://placeimg.com/640/480${category && `/${category}`}`;
const PICTURES = 'Abstract Animals Business Cats City Food Nightlife Fashion People Nature Sports Transport'.split(' ');

/** Postman's dynamic variables, in the shapes that its older Faker gives them. */
export const FAKER: Generators = {
  $randomAlphaNumeric: () => string.alphanumeric({ casing: 'lower' }),
  $randomColor: () => faker.color.human(),
  $randomHexColor: () => faker.color.rgb(),
  $randomAbbreviation: () => hacker.abbreviation(),

  $randomIP: () => internet.ipv4(),
  $randomIPV6: () => internet.ipv6(),
  $randomMACAddress: () => internet.mac(),
  $randomPassword: () => internet.password(),
  $randomLocale: () => location.language().alpha2,
  $randomUserAgent: () => internet.userAgent(),
  $randomProtocol: () => internet.protocol(),
  $randomSemver: () => system.semver(),
  $randomDomainName: () => internet.domainName(),
  $randomDomainSuffix: () => internet.domainSuffix(),
  $randomDomainWord: () => internet.domainWord(),
  $randomEmail: () => internet.email(),
  $randomExampleEmail: () => internet.exampleEmail(),
  $randomUserName: () => internet.username(),
  $randomUrl: () => internet.url({ appendSlash: false }),

  $randomFirstName: () => person.firstName(),
  $randomLastName: () => person.lastName(),
  $randomFullName: () => person.fullName(),
  $randomNamePrefix: () => person.prefix(),
  $randomNameSuffix: () => person.suffix(),
  $randomJobArea: () => person.jobArea(),
  $randomJobDescriptor: () => person.jobDescriptor(),
  $randomJobTitle: () => person.jobTitle(),
  $randomJobType: () => person.jobType(),

  $randomPhoneNumber: phoneNumber,
  $randomPhoneNumberExt: () => `${faker.number.int({ min: 1, max: 99 })}-${phoneNumber()}`,
  $randomCity: () => location.city(),
  $randomStreetName: () => location.street(),
  $randomStreetAddress: () => location.streetAddress(),
  $randomCountry: () => location.country(),
  $randomCountryCode: () => location.countryCode(),
  $randomLatitude: () => location.latitude().toFixed(4),
  $randomLongitude: () => location.longitude().toFixed(4),

  $randomAvatarImage: () => image.avatar(),
  $randomImageUrl: picture(''),
  ...Object.fromEntries(PICTURES.map((name) => [`$random${name}Image`, picture(name.toLowerCase())])),
  $randomImageDataUri: () => image.dataUri({ type: 'svg-uri' }),

  $randomBankAccount: () => finance.accountNumber(),
  $randomBankAccountName: () => finance.accountName(),
  $randomCreditCardMask: () => string.numeric(4),
  $randomBankAccountBic: () => finance.bic(),
  $randomBankAccountIban: () => finance.iban(),
  $randomTransactionType: () => finance.transactionType(),
  $randomCurrencyCode: () => finance.currencyCode(),
  $randomCurrencyName: () => finance.currencyName(),
  $randomCurrencySymbol: () => finance.currencySymbol(),
  $randomBitcoin: () => finance.bitcoinAddress(),

  $randomCompanyName: () => company.name(),
  $randomCompanySuffix: () => helpers.arrayElement(['Inc', 'LLC', 'Group', 'and Sons']),
  $randomBs: () => company.buzzPhrase(),
  $randomBsAdjective: () => company.buzzAdjective(),
  $randomBsBuzz: () => company.buzzVerb(),
  $randomBsNoun: () => company.buzzNoun(),
  $randomCatchPhrase: () => company.catchPhrase(),
  $randomCatchPhraseAdjective: () => company.catchPhraseAdjective(),
  $randomCatchPhraseDescriptor: () => company.catchPhraseDescriptor(),
  $randomCatchPhraseNoun: () => company.catchPhraseNoun(),

  $randomDatabaseColumn: () => database.column(),
  $randomDatabaseType: () => database.type(),
  $randomDatabaseCollation: () => database.collation(),
  $randomDatabaseEngine: () => database.engine(),

  $randomDateFuture: () => date.future().toString(),
  $randomDatePast: () => date.past().toString(),
  $randomDateRecent: () => date.recent().toString(),
  $randomWeekday: () => date.weekday(),
  $randomMonth: () => date.month(),

  $randomFileName: () => system.fileName(),
  $randomFileType: () => system.fileType(),
  $randomFileExt: () => system.fileExt(),
  $randomCommonFileName: () => system.commonFileName(),
  $randomCommonFileType: () => system.commonFileType(),
  $randomCommonFileExt: () => system.commonFileExt(),
  $randomFilePath: () => system.filePath(),
  $randomDirectoryPath: () => system.directoryPath(),
  $randomMimeType: () => system.mimeType(),

  $randomPrice: () => finance.amount(),
  $randomProduct: () => commerce.product(),
  $randomProductAdjective: () => commerce.productAdjective(),
  $randomProductMaterial: () => commerce.productMaterial(),
  $randomProductName: () => commerce.productName(),
  $randomDepartment: () => commerce.department(),

  $randomNoun: () => hacker.noun(),
  $randomVerb: () => hacker.verb(),
  $randomIngverb: () => hacker.ingverb(),
  $randomAdjective: () => hacker.adjective(),
  $randomWord: () => word.sample(),
  $randomWords: () => word.words({ count: { min: 2, max: 5 } }),
  $randomPhrase: () => hacker.phrase(),

  $randomLoremWord: () => lorem.word(),
  $randomLoremWords: () => lorem.words(),
  $randomLoremSentence: () => lorem.sentence(),
  $randomLoremSentences: () => lorem.sentences(),
  $randomLoremParagraph: () => lorem.paragraph(),
  $randomLoremParagraphs: () => lorem.paragraphs(),
  $randomLoremText: () => lorem.text(),
  $randomLoremSlug: () => lorem.slug(),
  $randomLoremLines: () => lorem.lines(),
};
